import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { clamp } from '../../../core/maths';
import type { Point } from '../../sim/api/types';

const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const STRIDE = 0.05;

/** The keyboard's way to tap: a ring that shows when it has focus. Its place is a share of the box. */
export function TapMarker({ label, onTap }: { label: string; onTap(share: Point): void }): ReactElement {
  const [at, setAt] = useState<Point>({ x: 0.5, y: 0.5 });
  const aim = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    if (!way || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    const moved = (from: number, by: number): number => clamp(from + by * STRIDE, STRIDE, 1 - STRIDE);
    setAt({ x: moved(at.x, way[0]), y: moved(at.y, way[1]) });
  };
  return (
    <button
      type="button"
      className="dp-marker"
      part="marker"
      aria-label={label}
      style={{ left: `${at.x * 100}%`, top: `${at.y * 100}%` }}
      onKeyDown={aim}
      onClick={() => onTap(at)}
    />
  );
}
