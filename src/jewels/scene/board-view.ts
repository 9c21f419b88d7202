import type { SpringConfig } from '../../stage/spring';
import { JEWEL_SIZE } from '../look/marks';
import type { Move, Position } from '../model/types';
import { shownAt } from '../runtime/drag';
import { jewelAt, samePlace } from '../runtime/types';
import type { Drag, Jewel, SessionEvent, SessionState } from '../runtime/types';
import { Clearing } from './clearing';
import { drawJewel } from './draw-jewel';
import { FOLLOW, Piece, RECOIL, SLIDE, WANDER } from './piece';
import { GLOW, SHADOW, SPARK, type Quads } from './quads';

const HINT_MS = 1500;
/** Time to read why the board is about to change. */
const SHUFFLE_DELAY_MS = 450;

/** Gives how much of the duration has passed, from 0 to 1. */
type Timeline = () => number;

function timeline(duration: number): Timeline {
  const start = performance.now();
  return () => Math.min(1, (performance.now() - start) / duration);
}

/** Turns the session's events into motion. It only ever follows the game, so it cannot disturb it. */
export class BoardView {
  private readonly pieces = new Map<number, Piece>();
  private clearings: Clearing[] = [];
  private nudge: { move: Move; progress: Timeline } | undefined;
  private drag: Drag | null = null;

  constructor(private state: SessionState) {
    this.sync(SLIDE);
  }

  follow(drag: Drag | null): void {
    this.drag = drag;
    this.sync(drag ? FOLLOW : RECOIL);
  }

  /** Takes a state in which nothing on the board has changed. */
  setState(state: SessionState): void {
    this.state = state;
  }

  play(event: SessionEvent, state: SessionState): void {
    const before = this.state;
    this.setState(state);
    if (event.type === 'deal') this.finish();
    if (event.type === 'deal' || state.status !== 'ready') this.drag = null;
    if (event.type === 'hint') this.nudge = { move: event.move, progress: timeline(HINT_MS) };
    if (event.type === 'refuse' && !event.dragged) this.bump(event.move);
    if (event.type === 'match') {
      for (const piece of this.pieces.values()) piece.catchUp();
      this.clearings.push(new Clearing(event, before));
      for (const jewel of state.cells) {
        const fall = jewel && event.falls.get(jewel.id);
        if (!fall) continue;
        const top = this.pieces.has(jewel.id)
          ? undefined
          : state.cells.find((cell) => cell?.x === jewel.x)!.y;
        this.pieceOf(jewel).fall(fall, top);
      }
    }
    if (event.type === 'shuffle') this.sync(WANDER, SHUFFLE_DELAY_MS);
    else this.sync(SLIDE);
  }

  /** Jumps to the end of every motion. */
  finish(): void {
    for (const piece of this.pieces.values()) piece.finish();
    this.clearings = [];
    this.nudge = undefined;
  }

  /** Moves everything on. Returns whether another frame is needed. */
  advance(elapsedMs: number): boolean {
    this.clearings = this.clearings.filter(({ isOver }) => !isOver);
    if (this.nudge?.progress() === 1) this.nudge = undefined;
    const moving = [...this.pieces.values()].filter((piece) => piece.advance(elapsedMs));
    return moving.length > 0 || this.clearings.length > 0 || this.nudge !== undefined;
  }

  /** @param shadow How dark shadows are, from 0 to 1. */
  draw(quads: Quads, sparksPerJewel: number, shadow: number): void {
    // A lift dips below 0 as it settles, and its jewel should stay on top until then.
    const pieces = [...this.pieces.values()].sort((a, b) => Math.abs(a.lift.value) - Math.abs(b.lift.value));
    for (const piece of pieces) this.drawPiece(quads, piece, shadow);
    for (const clearing of this.clearings) clearing.draw(quads, sparksPerJewel);
  }

  private drawPiece(quads: Quads, piece: Piece, shadow: number): void {
    const { jewel, ceiling } = piece;
    const [lift, squash, row] = [piece.lift.value, piece.squash.value, piece.y.value];
    const lean = this.leanOf(jewel);
    const veil = this.overHole(jewel.x, row, piece);
    const size = piece.size.value * (1 + 0.17 * lift) * (1 - 0.3 * veil);
    const x = piece.x.value + 0.5 + lean.x;
    const y = row + 0.5 + lean.y + squash * (squash > 0 ? 0.07 : 0.2) - 0.04 * lift;
    const { imageIndex, special } = jewel;
    const [width, height] = [size * (1 + 0.1 * squash), size * (1 - 0.13 * squash)];
    const body = { imageIndex, x, y, width, height, ceiling, opacity: 1 - 0.7 * veil };
    const drop = 0.05 + 0.08 * lift;
    quads.add({ ...body, look: GLOW, width: 1.7, height: 1.7, opacity: 0.55 * lift });
    const inset = special ? JEWEL_SIZE[special] : 1;
    const cast = { x: x + drop * 0.6, y: y + drop, width: width * inset, height: height * inset };
    quads.add({ ...body, ...cast, look: SHADOW, opacity: shadow * (1 - veil) });
    drawJewel(quads, { ...body, flash: Math.max(0, 0.08 * lift) }, special);
    if (lift > 0.01)
      quads.add({ imageIndex, look: SPARK, x: x + 0.27, y: y - 0.3, width: 0.45 * lift, flash: 1 });
  }

  /** From 0 to 1, how far a falling jewel is over a hole. There it dims, as if it passed behind the board. */
  private overHole(x: number, row: number, { ceiling = 0, x: across }: Piece): number {
    if (across.isMoving || this.state.status === 'ready' || row < ceiling) return 0;
    const y = Math.floor(row);
    const isHole = (at: number): number => Number(this.state.cells[at * this.state.columns + x] === null);
    return isHole(y) * (1 - (row - y)) + isHole(y + 1) * (row - y);
  }

  /** The two jewels of a hint lean toward each other, three times. */
  private leanOf(jewel: Jewel): Position {
    if (!this.nudge || !this.state.hinted) return { x: 0, y: 0 };
    const { from, to } = this.nudge.move;
    const sign = samePlace(from, jewel) ? 1 : samePlace(to, jewel) ? -1 : 0;
    const amount = sign * 0.13 * Math.sin(this.nudge.progress() * Math.PI * 3) ** 2;
    return { x: (to.x - from.x) * amount, y: (to.y - from.y) * amount };
  }

  /** A refused tap or key shows the swap being tried. */
  private bump({ from, to }: Move): void {
    const tried = { from, dx: (to.x - from.x) * 0.75, dy: (to.y - from.y) * 0.75 };
    for (const place of [from, to]) {
      const piece = this.pieceOf(jewelAt(this.state, place)!);
      piece.moveTo(shownAt(place, tried), SLIDE);
      piece.moveTo(place, RECOIL, 130);
    }
  }

  private pieceOf(jewel: Jewel): Piece {
    const piece = this.pieces.get(jewel.id) ?? new Piece(jewel);
    piece.jewel = jewel;
    this.pieces.set(jewel.id, piece);
    return piece;
  }

  private sync(config: SpringConfig, delayMs = 0): void {
    const { cells, selected, columns, rows } = this.state;
    const gone = new Map(this.pieces);
    const isFirst = gone.size === 0;
    for (const jewel of cells) {
      if (!jewel) continue;
      const piece = this.pieceOf(jewel);
      if (!gone.delete(jewel.id) && !isFirst) piece.appear(((jewel.x + jewel.y) / (columns + rows)) * 380);
      piece.moveTo(shownAt(jewel, this.drag), config, delayMs);
      piece.setLifted(samePlace(this.drag?.from ?? selected, jewel));
    }
    for (const id of gone.keys()) this.pieces.delete(id);
  }
}
