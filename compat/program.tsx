// A program written against release 0.1.0. It must keep compiling and running as it stands: never edit it.
import { createRef, useEffect, type ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { DuckPond, FishPond, presets, usePond, usePondStats } from 'duck-pond';
import type { DuckEvent, DuckPondProps, PondHandle, PondLabels, Theme } from 'duck-pond';
import type { JewelBoardElement, PondElement } from 'duck-pond/element';
import { Jewels, useJewels, type GameResult, type JewelsGame } from 'duck-pond/jewels';
import { createGame, GridModel, JewelsError, scoreFor, type GridCell } from 'duck-pond/jewels/model';
import { PondLab, type PondLabProps } from 'duck-pond/lab';
import { createPond, defaultRules, defineRule, loadPond, PondError, sweep } from 'duck-pond/sim';
import type { Duck, PondOptions, SavedPond } from 'duck-pond/sim';

const rest = defineRule({
  name: 'rest',
  step: (pond) => pond.forEachDuck((duck) => (pond.time < 1 ? duck.rest() : duck.steer(1, pond.random()))),
});

export function runPond() {
  const options: PondOptions = { ...presets.crowded, seed: 'release', customRules: [rest] };
  const pond = createPond(options);
  const meals: DuckEvent[] = [];
  const stop = pond.on('eat', (event) => meals.push(event));
  const id = pond.addDuck({ x: 300, y: 300, size: 30, vx: 50, vy: 0 });
  pond.addLily({ x: 360, y: 300 });
  pond.addRock({ x: 700, y: 200, size: 40 });
  pond.addFish({ x: 500, y: 400, mass: 80 });
  pond.dropFood({ x: 520, y: 400 });
  pond.setRules({ sightRadius: defaultRules.sightRadius / 2 });
  pond.step(300);
  stop();
  const saved: SavedPond = pond.save();
  const copy = loadPond(JSON.stringify(saved), { customRules: [rest] });
  const duck: Duck | undefined = copy.snapshot().ducks.find((other) => other.id === id);
  const { time, ducks, fish } = copy.stats();
  return { time, ducks, fish, meals: meals.length, size: duck?.size, sight: copy.rules.sightRadius };
}

export function runSweep() {
  const runs = sweep({ rule: 'maxDucks', values: [2, 4], seeds: 1, seconds: 20 });
  return runs.map(({ value, ducks }) => [value, ducks]);
}

export function runGame() {
  const game = createGame<GridCell & { shiny: boolean }>({
    seed: 7,
    moveLimit: 3,
    createCell: (cell) => ({ ...cell, shiny: cell.imageIndex === 0 }),
  });
  for (let move = game.hint(); move; move = game.hint()) game.play(move.from, move.to);
  const grid = new GridModel({ columns: 5, rows: 4 });
  return { status: game.status, score: game.score, four: scoreFor(4), cells: grid.getCells().length };
}

export function refusals() {
  const attempts = [
    () => createPond({ minSpeed: 9, maxSpeed: 1 }),
    () => createGame({ kinds: 1 }),
    () => {
      throw new PondError('Mine.', ['seed'], { cause: 1 });
    },
  ];
  return attempts.map((attempt) => {
    try {
      return attempt();
    } catch (error) {
      return error instanceof PondError || error instanceof JewelsError
        ? [error.name, ...error.rules]
        : error;
    }
  });
}

const theme: Theme = { base: 'night', deep: '#102040' };
const labels: Partial<PondLabels> = { name: 'Étang', description: '{ducks} canards' };
const hero: DuckPondProps = { theme, labels, avoid: 'h1', tap: 'lily', quality: 'low', initialDucks: 4 };
const lesson: PondLabProps = { lesson: 'boom-and-bust', sliders: ['hungerRate'], twin: { eatRadius: 30 } };

function Page(): ReactElement {
  const pond = usePond({ preset: 'calm', onChief: ({ duckId, time }) => duckId + time });
  const { lilies } = usePondStats(pond);
  const game = useJewels({
    moveLimit: 20,
    highScoreKey: false,
    onEnd: (result: GameResult) => result.reason,
  });
  useEffect(() => (pond.playing ? pond.pause() : pond.play()), [pond]);
  return (
    <main>
      <DuckPond {...hero} ref={createRef<PondHandle>()} onError={(error) => error.message}>
        <h1>{`${lilies} lilies, ${game.movesLeft} moves`}</h1>
      </DuckPond>
      <DuckPond pond={pond} className="second" showTimer />
      <FishPond fishCount={6} onFishEat={({ fishId }) => fishId} />
      <Jewels game={game} ref={createRef<JewelsGame>()} labels={{ name: 'Bijoux' }} />
      <PondLab {...lesson} onPredict={({ index, choice }) => [index, choice]} />
      <duck-pond max-ducks={8} paused />
    </main>
  );
}

export const renderPage = (): string => renderToString(<Page />);

export function readElements(pond: PondElement, board: JewelBoardElement) {
  pond.maxDucks = 8;
  pond.addEventListener('pond-eat', ({ detail }) => detail.duckId);
  board.addEventListener('jewels-end', ({ detail }) => detail.isHighScore);
  return [pond.pond?.stats().ducks, board.game?.score];
}
