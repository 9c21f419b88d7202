// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { StrictMode, act, createRef } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Jewels, useJewels, type JewelsGame } from '../index';
import { createGame } from '../model';

const KEY = 'duck-pond:jewels';
const ref = createRef<JewelsGame>();
const game = () => ref.current!;
const kinds = () => game().cells.map((cell) => cell?.imageIndex);
const stored = (key = KEY) => JSON.parse(localStorage.getItem(key) ?? 'null');
let root: Root;
let host: HTMLElement;

const show = (props: object = {}) =>
  act(() =>
    root.render(
      <StrictMode>
        <Jewels ref={ref} {...props} />
      </StrictMode>,
    ),
  );
const wait = (ms: number) => act(() => void vi.advanceTimersByTime(ms));
const begin = (playing = game()) =>
  act(() => {
    const { from, to } = playing.hint()!;
    playing.swap(from, to);
  });
function move() {
  begin();
  while (game().status === 'dropping') wait(100);
}

beforeEach(() => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  localStorage.clear();
  vi.useFakeTimers();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  host = document.createElement('div');
  root = createRoot(host);
});

afterEach(() => {
  act(() => root.unmount());
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("the server's HTML holds the seeded board, and jsdom shows it with no error", () => {
  expect(renderToString(<Jewels shape=".###/####/####" />).match(/<use /g)).toHaveLength(11);
  show();
  expect(host.querySelectorAll('use')).toHaveLength(64);
  expect(console.error).not.toHaveBeenCalled();
});

test('it plays the same game as the model, and tells of each match and score once', () => {
  const [onMatch, onScore, onShuffle] = [vi.fn(), vi.fn(), vi.fn()];
  const rules = { columns: 4, rows: 4, seed: 'spring' };
  show({ ...rules, onMatch, onScore, onShuffle });
  const model = createGame(rules);
  const steps = Array.from(
    { length: 12 },
    () => (move(), model.play(model.hint()!.from, model.hint()!.to)),
  ).flat();
  expect(kinds()).toEqual(model.grid.getCells().map((cell) => cell!.imageIndex));
  expect(onMatch.mock.calls.flat()).toMatchObject(
    steps.flatMap((step) => (step.type === 'match' ? step.matches : [])),
  );
  expect(onShuffle).toHaveBeenCalled();
  expect(onScore.mock.calls.length + onShuffle.mock.calls.length).toBe(steps.length);
  expect(onScore).toHaveBeenLastCalledWith(model.score);
});

test('only a different board restarts the game', () => {
  show({ shape: ['#####', '#####', '#####'] });
  move();
  const { cells, score } = game();
  show({ shape: '##### ##### #####', seed: '1', matchScore: 7, moveLimit: 5 });
  expect(game()).toMatchObject({ score, movesLeft: 4 });
  expect(game().cells).toBe(cells);
  begin();
  show({ columns: 6 });
  wait(10_000);
  expect(game()).toMatchObject({ columns: 6, rows: 8, score: 0, movesLeft: null, status: 'ready' });
});

test('a restart brings back a seeded board, and deals a new one with no seed', () => {
  show({ seed: 1 });
  const first = kinds();
  move();
  act(game().restart);
  expect(kinds()).toEqual(first);
  show();
  act(game().restart);
  expect(kinds()).not.toEqual(first);
});

test('a callback may throw, or restart the game, in the middle of a drop', () => {
  show({ onMatch: () => game().restart(), onScore: () => JSON.parse('') });
  move();
  expect(game()).toMatchObject({ score: 0, status: 'ready' });
});

test('the clock starts with the first move, and waits in a pause or a hidden tab', () => {
  const onEnd = vi.fn();
  show({ timeLimit: 10, onEnd });
  wait(60_000);
  begin();
  wait(3000);
  act(game().pause);
  wait(60_000);
  expect(game()).toMatchObject({ status: 'paused', timeLeft: 7 });
  expect(game().hint()).toBeNull();
  act(game().play);
  for (const hidden of [true, false]) {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
    act(() => void document.dispatchEvent(new Event('visibilitychange')));
    wait(6500);
  }
  expect([game().timeLeft, onEnd.mock.calls.length]).toEqual([1, 0]);
  wait(500);
  expect(onEnd.mock.calls).toEqual([[expect.objectContaining({ reason: 'time', score: game().score })]]);
  expect(vi.getTimerCount()).toBe(0);
});

test('unmounting in the middle of a drop leaves no timer', () => {
  show({ timeLimit: 10 });
  begin();
  act(() => root.render(null));
  expect(vi.getTimerCount()).toBe(0);
});

test('useJewels plays with no view, and a view shares its game', () => {
  const seen: JewelsGame[] = [];
  function App({ withView }: { withView: boolean }) {
    const live = useJewels({ columns: 5 });
    seen.push(live);
    return withView ? <Jewels game={live} /> : null;
  }
  act(() => root.render(<App withView={false} />));
  begin(seen[0]);
  wait(30_000);
  const { score, swap } = seen.at(-1)!;
  expect([seen[0].score, score > 0, swap]).toEqual([0, true, seen[0].swap]);
  act(() => root.render(<App withView />));
  expect(host.querySelector('[part=score]')!.textContent).toBe(`Score ${score}`);
  expect(host.querySelectorAll('[role=gridcell]')).toHaveLength(40);
});

test('a bare click, as an assistive tool sends, selects a jewel', () => {
  show();
  const cell = host.querySelectorAll<HTMLElement>('[role=gridcell]')[9];
  act(() => cell.click());
  expect(cell.getAttribute('aria-selected')).toBe('true');
});

test('labels stay text', () => {
  show({ labels: { score: '<img src=x>', jewelNames: 'a, b, c, d, e, f', cell: '{jewel} {constructor}' } });
  expect(host.querySelector('[part=score]')!.textContent).toBe('<img src=x> 0');
  expect(host.querySelector('[role=gridcell]')!.ariaLabel).toMatch(/^[a-f] \{constructor\}$/);
});

test.each([
  [{ columns: 500 }, /columns must be a whole number from 1 to 32/],
  [{ rows: NaN }, /rows must be/],
  [{ shape: '#.#/.#.' }, /allows no move/],
  [{ initialCells: '0001/1212' }, /already has a match/],
  [{ initialCells: [{}, [1]] }, /initialCells takes/],
  [{ colums: 4 }, /Did you mean "columns"/],
  [{ spriteSheet: {} }, /spriteSheet must be text/],
  [{ highScoreKey: 5 }, /highScoreKey must be text/],
  [{ labels: { score: {} } }, /labels.score must be text/],
  [{ style: 'color: red' }, /style must be an object/],
  [{ game: {} }, /game must come from useJewels/],
])('%j is reported once, and the default is played', (props, message) => {
  const onError = vi.fn();
  show({ ...props, onError });
  show({ ...props, onError });
  move();
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringMatching(message)]);
  expect(game().cells).toHaveLength(64);
});

describe('the high score', () => {
  const fromOtherTab = (score: number) => {
    const newValue = JSON.stringify({ version: 1, score });
    localStorage.setItem(KEY, newValue);
    return () => act(() => void window.dispatchEvent(new StorageEvent('storage', { key: KEY, newValue })));
  };

  test('opens as version 1 stored it', () => {
    localStorage.setItem(KEY, readFileSync('src/jewels/runtime/fixtures/high-score-v1.json', 'utf8'));
    show();
    expect(game().highScore).toBe(4250);
  });

  test('is never lowered, by this tab or another', () => {
    const onEnd = vi.fn();
    show({ moveLimit: 1, onEnd });
    fromOtherTab(90_000);
    move();
    expect(stored()).toEqual({ version: 1, score: 90_000 });
    expect(onEnd).toHaveBeenCalledWith(expect.objectContaining({ highScore: 90_000, isHighScore: false }));
    fromOtherTab(95_000)();
    fromOtherTab(10)();
    expect([game().highScore, stored().score]).toEqual([95_000, 95_000]);
  });

  test('has its own key, or none', () => {
    show({ highScoreKey: 'level-1' });
    move();
    expect(stored('level-1')).toEqual({ version: 1, score: game().score });
    show({ highScoreKey: false });
    expect(game().highScore).toBe(0);
    move();
    expect([game().highScore, localStorage.length]).toEqual([game().score, 1]);
  });

  test.each(['{', 'null', '[]', '{"version":1,"score":"9999"}', '{"version":1,"score":1e999}'])(
    'replaces the corrupt %s',
    (text) => {
      localStorage.setItem(KEY, text);
      show();
      move();
      expect(stored()).toEqual({ version: 1, score: game().score });
    },
  );

  test('leaves alone what a later version stored', () => {
    localStorage.setItem(KEY, '{"version":2,"scores":[9]}');
    show();
    move();
    expect([stored().scores, game().highScore]).toEqual([[9], game().score]);
  });

  test('lives in memory when storage is full', () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    show();
    move();
    const { score } = game();
    act(game().restart);
    expect([game().highScore, score > 0]).toEqual([score, true]);
  });
});
