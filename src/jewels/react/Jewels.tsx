import { forwardRef, useEffect, useImperativeHandle, useMemo, type ReactElement } from 'react';
import { mergeLabels, readProps } from '../../core/read-props';
import { REDUCED_MOTION, useHydrated, useMediaQuery, useShallowStable } from '../../stage/hooks';
import type { SceneModule } from '../../stage/picture';
import { useReporter } from '../../stage/report';
import { Stage } from '../../stage/Stage';
import { layOut, TALLEST } from '../look/layout';
import { JewelsError } from '../model/error';
import type { JewelsPictureProps } from '../scene/jewels-picture';
import { Marks } from './Marks';
import { Overlay } from './Overlay';
import { Poster } from './Poster';
import { Tiles } from './Tiles';
import type { JewelsGame, JewelsProps } from './types';
import { useSheet, useTile } from './use-images';
import { createHandle, sessionOf, useCallbacks, useSession, useSessionState } from './use-jewels';
import { jewelsWidget } from './widget';

const loadScene = (): Promise<SceneModule<JewelsPictureProps>> => import('../scene/jewels-picture');

/** A complete match-3 game. Every rule is a prop, and a ref gives the live game. */
export const Jewels = forwardRef<JewelsGame, JewelsProps>(function Jewels(props, ref): ReactElement {
  const { rules: settings, looks, attributes, errors } = readProps(jewelsWidget, props);
  const report = useReporter(props.onError);
  const shared = sessionOf(props.game);
  const own = useSession(settings, report, !shared);
  const session = shared ?? own;
  const state = useSessionState(session);
  useCallbacks(session, props);
  useImperativeHandle(ref, () => createHandle(session), [session]);

  const sheet = useSheet(looks.spriteSheet.trim(), looks.spriteSize, state.kinds, report);
  const tile = useTile(looks.cellBackground.trim(), report);
  const givenLabels = useShallowStable(props.labels);
  // Our jewels' names would be wrong for someone else's sheet.
  const text = useMemo(
    () => mergeLabels(jewelsWidget, givenLabels, sheet === 'default' ? {} : { jewelNames: '' }),
    [givenLabels, sheet],
  );
  const reducedMotion = useMediaQuery(REDUCED_MOTION);
  const isHydrated = useHydrated();

  useEffect(() => {
    [...errors, ...text.errors].forEach(report);
    const [stray] = Object.keys(settings);
    if (props.game && !shared) report(new JewelsError('game must come from useJewels.', ['game']));
    if (shared && stray)
      report(
        new JewelsError(`${stray} is ignored beside game. Give it to useJewels.`, [stray], {
          code: 'contradiction',
        }),
      );
  });

  const { width, height } = layOut(state.columns, state.rows);
  return (
    <Stage
      role="group"
      aria-label={text.labels.name}
      {...attributes}
      loadScene={loadScene}
      sceneProps={{ session, sheet, reducedMotion }}
      poster={<Poster session={session} state={state} sheet={sheet} />}
      running={false}
      aspect={width / height}
      tallest={TALLEST}
      onReady={props.onReady}
      onError={report}
    >
      <Tiles columns={state.columns} rows={state.rows} cells={state.cells} image={tile} />
      <Marks state={state} />
      {isHydrated && (
        <Overlay
          {...{ session, state, sheet, report }}
          labels={text.labels}
          controls={looks.controls}
          sound={looks.sound}
        />
      )}
    </Stage>
  );
});
