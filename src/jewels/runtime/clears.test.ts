import { expect, test } from 'vitest';
import { createGame } from '../model';
import { FUSE_MS, TRAVEL_MS, delayAt, planClears } from './clears';

test('a place waits for the special that takes it, by its distance, and any other does not wait', () => {
  const game = createGame({ initialCells: '01234/2h3v401/34012', specials: true });
  game.swap({ x: 1, y: 1 }, { x: 0, y: 1 });
  const step = game.step();
  const event = { ...step, delays: planClears(step, game.grid) };
  const at = (x: number, y: number) => delayAt(event, { x, y }, 5);
  expect([at(0, 1), at(4, 1), at(0, 2), at(1, 0)]).toEqual([
    FUSE_MS,
    FUSE_MS + TRAVEL_MS * 0.8,
    FUSE_MS + TRAVEL_MS * 0.2,
    0,
  ]);
});
