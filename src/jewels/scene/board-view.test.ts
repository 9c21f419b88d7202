// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import { Session } from '../runtime/session';
import { BoardView } from './board-view';
import { JEWEL, type Quad, type Quads } from './quads';

afterEach(() => vi.useRealTimers());

test('on a device too slow to move a spring, jewels never pile up or show above the grid', () => {
  // Only the game's timers run, so no spring advances at all.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const session = new Session({ shared: { kinds: 4 }, levels: [] });
  const view = new BoardView(session.store.getState());
  const disconnect = session.connect();
  const cascades: number[] = [];
  session.on((event, state) => {
    view.play(event, state);
    if (event.type !== 'match' || event.matches[0].cascade === 0) return;
    cascades.push(event.matches[0].cascade);
    const drawn: Quad[] = [];
    view.draw({ add: (quad: Quad) => drawn.push(quad) } as unknown as Quads, 0);
    // A burst has no `height`.
    const jewels = drawn.filter((quad) => quad.look === JEWEL && quad.height !== undefined);
    expect(new Set(jewels.map(({ x, y }) => `${Math.floor(x)} ${Math.floor(y)}`)).size).toBe(64);
    expect(jewels.filter(({ y, ceiling }) => y < 0 && ceiling !== 0)).toEqual([]);
  });
  for (let turn = 0; turn < 5; turn++) {
    const { from, to } = session.hint()!;
    session.swap(from, to);
    view.finish();
    vi.runAllTimers();
    view.finish();
  }
  disconnect();
  expect(cascades.length).toBeGreaterThan(2);
});
