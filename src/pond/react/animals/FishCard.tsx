import { useMemo, useRef, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { clamp } from '../../../core/maths';
import { useCommitEffect } from '../../../stage/hooks';
import { placeOfFish } from '../../runtime/animals';
import type { Animal } from '../../runtime/view';
import { fitPond } from '../../theme/fit';
import { useRuntimeValue } from '../use-runtime';
import { introduce, type Introduction } from './fish-names';
import { moveTo, useFollowing } from './follow';
import type { TargetsProps } from './Targets';

/** A finger cannot hover, so a tapped koi keeps its card this long. */
const TAPPED_MS = 4000;
/** In CSS pixels, from the koi or the edge. */
const GAP = 4;

/** Says who a koi is, while it has the pointer or the focus, and for a while after a tap. */
export function FishCard({ runtime, view, box, labels, fishNames = '' }: TargetsProps): ReactElement | null {
  const { engine } = runtime;
  const attended = useStore(view.attended);
  const [tapped, setTapped] = useState<{ id: number }>();
  const [dismissed, setDismissed] = useState<Animal>();
  const id = attended?.kind === 'fish' && attended !== dismissed ? attended.id : tapped?.id;
  const text = useRuntimeValue(runtime, () => {
    const koi = engine.world.fish.find((fish) => fish.id === id);
    return JSON.stringify(koi ? introduce(engine.world, koi, fishNames, labels) : null);
  });
  const shown = useMemo(() => JSON.parse(text) as Introduction | null, [text]);

  useCommitEffect(() => view.offer('showFish', (id) => setTapped({ id })), [view]);
  useCommitEffect(() => {
    const timer = tapped && setTimeout(() => setTapped(undefined), TAPPED_MS);
    return () => clearTimeout(timer);
  }, [tapped]);

  const card = useRef<HTMLDivElement>(null);
  const size = useRef({ width: 0, height: 0 });
  useCommitEffect(() => {
    if (!card.current) return;
    const { offsetWidth: width, offsetHeight: height, ownerDocument: page } = card.current;
    size.current = { width, height };
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setTapped(undefined);
      setDismissed(view.attended.getState());
    };
    page.addEventListener('keydown', onKey, true);
    return () => page.removeEventListener('keydown', onKey, true);
  }, [shown, box, view]);

  useFollowing(runtime, view, () => {
    const koi = engine.world.fish.find((fish) => fish.id === id);
    if (!koi || !card.current) return;
    const { scale, left, top } = fitPond(box, engine.world.shore);
    const { x, y } = placeOfFish(koi, view);
    const [halfWidth, halfHeight] = [size.current.width / 2 + GAP, size.current.height / 2 + GAP];
    const rise = koi.length * scale * 0.42 + halfHeight;
    const middle = top + y * scale;
    moveTo(
      card.current,
      clamp(left + x * scale, halfWidth, box.width - halfWidth),
      clamp(middle - rise < 0 ? middle + rise : middle - rise, halfHeight, box.height - halfHeight),
    );
  });

  return (
    shown && (
      // A screen reader has the koi's button.
      <div key={id} ref={card} className="dp-tag dp-shown dp-passive" aria-hidden>
        <span className="dp-name dp-card" part="fish-card" dir="auto">
          <span>{shown.name}</span>
          <span>{shown.details}</span>
        </span>
      </div>
    )
  );
}
