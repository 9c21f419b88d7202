import { useEffect, useMemo, useRef, useState, type RefObject } from 'react';
import { changesBetween, isSame } from '../../core/given';
import { usePalette } from '../../pond/react/use-palette';
import { useRuntimeValue } from '../../pond/react/use-runtime';
import type { Changes } from '../../pond/sim/api/inputs';
import {
  matchesMedia,
  PREFERS_DARK,
  REDUCED_MOTION,
  useCommitEffect,
  useHydrated,
  useMediaQuery,
  watchSight,
} from '../../stage/hooks';
import { COLOURS } from '../colours';
import { Player } from '../run/player';
import { withChanges } from '../run/record';
import { Run } from '../run/run';
import { storageKeyOf } from '../share/stored-work';
import type { LabConfig, Setup } from './config';
import { linkKeyOf, randomSeed, type Lab, type LabMemory } from './lab';
import { warningOf, type Notice } from './notices';
import type { PondLabProps } from './types';
import { useAnswers } from './use-answers';

/** Makes one lab's run and keeps it in step with the props. It renders again a few times a second. */
export function useLab(props: PondLabProps, config: LabConfig, report: Lab['report']): [Lab, Notice | null] {
  const { setup, looks, labels, customRules } = config;
  const [player] = useState(() => {
    const made = new Player(new Run(setup.rules, setup.twin, customRules));
    made.setSpeed(looks.speed);
    return made;
  });
  const { clock, run } = player;
  useRuntimeValue(clock, () => clock.stats);
  const [notice, showNotice] = useState<Notice | null>(null);
  const [memory] = useState<LabMemory>(() => ({ stages: new Map() }));
  const [chosenComma, setDecimalComma] = useState<boolean>();
  const [isClassOpen, setClassOpen] = useState(false);
  // Nothing is stored where there is no button to clear it.
  const answers = useAnswers(
    config.tabs.includes('answers') ? storageKeyOf(linkKeyOf(config), labels.question) : undefined,
  );
  const hydrated = useHydrated();
  const localComma = useMemo(() => hydrated && (0.5).toLocaleString().includes(','), [hydrated]);
  const palette = usePalette(looks.theme);
  // Forced colours leave a canvas alone, so its lines must suit the background that they force.
  const forced = useMediaQuery('(forced-colors: active)');
  const prefersDark = useMediaQuery(PREFERS_DARK);
  const isDark = forced ? prefersDark : palette.base === 'night';

  const lab: Lab = {
    ...config,
    props,
    player,
    run,
    palette,
    colours: isDark ? COLOURS.dark : COLOURS.light,
    memory,
    answers,
    isCountHidden:
      !!config.lesson.hidesCount && config.charts.includes('hauls') && answers.work.estimate === null,
    isClassOpen,
    setClassOpen,
    decimalComma: chosenComma ?? localComma,
    setDecimalComma,
    showNotice,
    clearNotice: (field) => showNotice((shown) => (shown?.field && shown.field !== field ? shown : null)),
    report,
    change(action, field) {
      try {
        player.change(action);
        lab.clearNotice(field);
      } catch (error) {
        showNotice({ ...warningOf(error, labels), field });
      }
    },
    apply: (input, field) => player.whenStill(() => lab.change(() => run.apply(input), field)),
    travel: (seek) =>
      seek.catch((error: Error) => {
        clock.setPlaying(false);
        showNotice(warningOf(error, labels));
        report(error);
        return false;
      }),
  };

  useEachValue(looks.speed, (speed) => player.setSpeed(speed));
  useEachValue(
    looks.autoplay,
    (autoplay) => autoplay && !matchesMedia(REDUCED_MOTION) && clock.setPlaying(true),
  );
  useCommitEffect(() => {
    player.resume();
    return () => player.suspend();
  }, [player]);
  useEffect(() => run.measureFailure && report(run.measureFailure));
  useSetup(lab);
  return [lab, notice];
}

/** Acts once on each value of a prop. An effect also runs when a hidden lab is shown, and would overrule the student. */
function useEachValue<Value>(value: Value, act: (value: Value) => unknown): void {
  const last = useRef<Value>(undefined);
  useCommitEffect(() => {
    if (last.current === value) return;
    last.current = value;
    act(value);
  });
}

/** A rule prop that changes is like a slider that moves. A new seed or twin starts again. */
function useSetup({ setup, player, report }: Lab): void {
  const applied = useRef<{ setup: Setup; mounted: boolean }>({ setup, mounted: false });
  const text = JSON.stringify(setup);
  useCommitEffect(() => {
    const [{ setup: before, mounted }, after] = [applied.current, JSON.parse(text) as Setup];
    applied.current = { setup: after, mounted: true };
    const changes: Changes = changesBetween(before.rules, after.rules);
    // Picked only now, so that a server and the browser first draw the same pond.
    if (after.rules.seed === 'random' && (!mounted || 'seed' in changes)) changes.seed = randomSeed();
    const newTwin = !isSame(before.twin, after.twin);
    if (!newTwin && Object.keys(changes).length === 0) return;
    try {
      player.change((run) => {
        if (!newTwin && !('seed' in changes)) run.apply({ type: 'rules', changes });
        else run.restart(withChanges(run.ponds[0].given, changes), newTwin ? after.twin : run.twin);
      });
    } catch (error) {
      report(error as Error);
    }
  }, [text, player, report]);
}

/** Whether any of an element is on screen. On a phone the pond may be out of sight while its chart is not. */
export function useInSight(element: RefObject<Element | null>): boolean {
  const [inSight, setInSight] = useState(false);
  useEffect(() => watchSight(element.current!, setInSight), [element]);
  return inSight;
}
