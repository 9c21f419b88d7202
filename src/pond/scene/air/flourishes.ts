import { EVENT_KINDS } from '../../sim/storage/events';
import { findRow } from '../../sim/storage/find-row';
import type { World } from '../../sim/world';
import * as Duck from '../ducks/record';
import { ORDER, type Frame, type Kit } from '../kit/kit';
import type { Roster } from '../kit/roster';
import { Sprites } from '../kit/sprites';
import { flourishShader } from './flourishes.glsl';

export const EGG = 0;
const FEATHER = 1;
const WHISTLE = 2;
const CROWNING = 3;
const HIGHLIGHT = 4;

const STRIDE = 8;
const SIZE = 2;
const KIND = 3;
const HEADING_X = 4;
const HEADING_Y = 5;
const DUCK_ID = 6;
const AGE = 7;
const MAX_SECONDS = 4;
const MAX_FLOURISHES = 200;

/** Short-lived things about the ducks: eggs, feathers, whistles and crownings, and the lab's ring. */
export class Flourishes {
  private readonly sprites = new Sprites(STRIDE);
  private ringed = false;

  constructor(kit: Kit) {
    kit.draw(this.sprites.geometry, kit.material(flourishShader), ORDER.air);
  }

  /** One with a duck's id goes where that duck goes. Returns whether there was room for it. */
  add(kind: number, x: number, y: number, size: number, duckId = 0): boolean {
    this.dropRing();
    const room = this.sprites.count < MAX_FLOURISHES;
    if (room) this.sprites.add(x, y, size, kind, 1, 0, duckId, 0);
    return room;
  }

  onEvent({ events }: World, row: number): void {
    const kind = EVENT_KINDS[events.kind[row]];
    const flourish = kind === 'death' ? FEATHER : kind === 'whistle' ? WHISTLE : kind === 'chief' && CROWNING;
    if (!flourish) return;
    const size = Math.max(events.size[row], 22);
    this.add(flourish, events.x[row], events.y[row], size, flourish === FEATHER ? 0 : events.id[row]);
  }

  clear(): void {
    this.dropRing();
    this.sprites.count = 0;
  }

  update({ delta, view, scale }: Frame, flock: Roster): void {
    const { sprites } = this;
    this.dropRing();
    sprites.advance(AGE, delta, MAX_SECONDS);
    const ringed = view.highlightId ? findRow(flock.rows, view.highlightId) : -1;
    sprites.reserve(sprites.count + 1);
    const { data } = sprites;
    for (let at = 0; at < sprites.count * STRIDE; at += STRIDE) {
      if (data[at + DUCK_ID]) follow(data, at, flock, findRow(flock.rows, data[at + DUCK_ID]));
    }
    if (ringed >= 0) {
      const at = sprites.count++ * STRIDE;
      this.ringed = true;
      follow(data, at, flock, ringed);
      data[at + SIZE] = Math.max(Math.abs(flock.data[ringed * Duck.STRIDE + Duck.SIZE]), 18 / scale);
      data[at + KIND] = HIGHLIGHT;
      data[at + AGE] = 0;
    }
    sprites.commit();
  }

  /** The ring is always the last sprite, and lasts one frame. */
  private dropRing(): void {
    if (this.ringed) this.sprites.count--;
    this.ringed = false;
  }
}

function follow(data: Float32Array, at: number, flock: Roster, row: number): void {
  if (row < 0) return;
  const from = row * Duck.STRIDE;
  data[at] = flock.data[from + Duck.X];
  data[at + 1] = flock.data[from + Duck.Y];
  data[at + HEADING_X] = flock.data[from + Duck.HEADING_X];
  data[at + HEADING_Y] = flock.data[from + Duck.HEADING_Y];
}
