import { TICK_SECONDS } from '../../../core/tick';
import { IN_LINE, CHIEF } from '../layouts';
import type { Line } from '../lines';
import type { World } from '../world';

/** The tightest curve that a chief plans, as a radius in body lengths. Any tighter and its line would fold. */
const TIGHTEST_CURVE = 0.95;
const BENDS = Float64Array.of(0, -0.2, 0.2, -0.45, 0.45, -0.72, 0.72, -1, 1);
const PLAN_TICKS = 12;
const WHIM_TICKS = 20 * PLAN_TICKS;
/** A curve is tried at this many points, each this many body lengths further on. */
const LOOKS = 6;
const LOOK_STRIDE = 0.55;
const MOST_NEIGHBOURS = 8;

/** The cost of the curve being tried; a field, since returning a fraction makes garbage. */
const trial = { cost: 0.5 };

/** A chief meanders in wide curves that keep clear of the shore, the rocks and any line, its own included. */
export function leadLines(world: World): void {
  const { ducks } = world;
  for (let i = 0; i < world.lines.length; i++) {
    const line = world.lines[i];
    const { chief } = line;
    const beat = world.tick + ducks.id[chief];
    if (beat % WHIM_TICKS === 0) line.whim = world.random.chiefs.between(-0.35, 0.35);
    if (beat % PLAN_TICKS === 0) plan(world, line);
    if (ducks.startled[chief] > 0) continue;

    const lengths = (ducks.pace[chief] * TICK_SECONDS) / Math.max(1, ducks.size[chief]);
    line.bend += (line.plannedBend - line.bend) * Math.min(1, lengths * 6);
    const turn = (line.bend * lengths) / TIGHTEST_CURVE;
    const x = ducks.courseX[chief] - ducks.courseY[chief] * turn;
    const y = ducks.courseY[chief] + ducks.courseX[chief] * turn;
    const length = Math.sqrt(x * x + y * y);
    ducks.courseX[chief] = x / length;
    ducks.courseY[chief] = y / length;
  }
}

function plan(world: World, line: Line): void {
  let best = 0;
  let lowest = Infinity;
  for (let choice = 0; choice < BENDS.length; choice++) {
    const fromWhim = BENDS[choice] - line.whim;
    const fromPlan = BENDS[choice] - line.plannedBend;
    trial.cost = fromWhim * fromWhim * 0.12 + fromPlan * fromPlan * 0.06;
    if (trial.cost < lowest) tryCurve(world, line, choice);
    if (trial.cost >= lowest) continue;
    lowest = trial.cost;
    best = choice;
  }
  line.plannedBend = BENDS[best];
}

/** Adds to the trial's cost for all that the chief would come too near on one curve. Sooner counts more. */
function tryCurve({ ducks, terrain, duckGrid: grid }: World, { chief }: Line, choice: number): void {
  const size = Math.max(1, ducks.size[chief]);
  const stride = size * LOOK_STRIDE;
  // The tangent of half a stride's turn gives an exact rotation with no trigonometry.
  const half = (BENDS[choice] * LOOK_STRIDE) / TIGHTEST_CURVE / 2;
  const cos = (1 - half * half) / (1 + half * half);
  const sin = (2 * half) / (1 + half * half);
  let x = ducks.x[chief];
  let y = ducks.y[chief];
  let forwardX = ducks.courseX[chief];
  let forwardY = ducks.courseY[chief];
  for (let look = 0; look < LOOKS; look++) {
    const nextX = forwardX * cos - forwardY * sin;
    const nextY = forwardY * cos + forwardX * sin;
    x += ((forwardX + nextX) / 2) * stride;
    y += ((forwardY + nextY) / 2) * stride;
    forwardX = nextX;
    forwardY = nextY;
    const weight = (LOOKS - look) / LOOKS;

    terrain.x = x;
    terrain.y = y;
    terrain.reach = size;
    terrain.probe();
    const squeeze = Math.max(0, 0.95 - terrain.distance / size);
    trial.cost += weight * squeeze * squeeze * 6;

    grid.cover(x, y, size * 1.2);
    for (let line = grid.top; line <= grid.bottom; line++) {
      const first = grid.firstSlot(line);
      for (
        let slot = first, end = Math.min(grid.endSlot(line), first + MOST_NEIGHBOURS);
        slot < end;
        slot++
      ) {
        const role = ducks.role[grid.row[slot]];
        if (grid.row[slot] === chief || (role !== IN_LINE && role !== CHIEF)) continue;
        const dx = grid.x[slot] - x;
        const dy = grid.y[slot] - y;
        const crowding = Math.max(0, 1.2 - Math.sqrt(dx * dx + dy * dy) / size);
        trial.cost += weight * crowding * crowding * 1.5;
      }
    }
  }
}
