import { expect, test } from 'vitest';
import { createGame } from '../model';
import { planFalls, type Fall } from './falls';

function rowAt({ from, delayMs, tension, landsAtMs }: Fall, to: number, ms: number) {
  const seconds = Math.max(0, Math.min(ms, landsAtMs) - delayMs) / 1000;
  return to - (to - from) * Math.cos(Math.sqrt(tension) * seconds);
}

test('each jewel of a column falls at its own rate, and none runs into the one below', () => {
  let id = 0;
  const shape = '######/######/#..###/######/####.#/######/######/######';
  const game = createGame({ shape, kinds: 4, createCell: (cell) => ({ ...cell, id: ++id }) });
  let closest = Infinity;
  for (let turn = 0; turn < 100; turn++) {
    game.swap(game.hint()!.from, game.hint()!.to);
    for (let before; (before = structuredClone(game.grid.getCells())), game.step()?.type === 'match';) {
      const falls = planFalls(before, game.grid.getCells(), 6);
      for (let x = 0; x < 6; x++) {
        const column = game.grid.getCells().filter((cell) => cell?.x === x && falls.has(cell.id));
        expect(new Set(column.map((cell) => falls.get(cell!.id)!.tension)).size).toBe(column.length);
        for (let ms = 0; ms < 1200; ms += 20) {
          const rows = column.map((cell) => rowAt(falls.get(cell!.id)!, cell!.y, ms));
          closest = Math.min(closest, ...rows.slice(1).map((row, i) => row - rows[i]));
        }
      }
    }
    while (game.step());
  }
  expect(closest).toBeGreaterThan(0.9);
  expect(closest).toBeLessThan(1.01);
});
