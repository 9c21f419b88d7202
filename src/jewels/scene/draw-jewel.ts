import { ARROW_DISTANCE, BEADS, JEWEL_SIZE } from '../look/marks';
import type { Special } from '../model/types';
import {
  ARROW,
  BEAD,
  COLUMN_STRIPES,
  GLOW,
  HALO,
  JEWEL,
  ROW_STRIPES,
  STAR,
  type Quad,
  type Quads,
} from './quads';

/** Every board has this many kinds to take colours from. */
const BEAD_COLOURS = 3;

export function drawJewel(quads: Quads, body: Omit<Quad, 'look'>, special: Special | undefined): void {
  if (!special) return quads.add({ ...body, look: JEWEL });
  const { x, y, width, height = width, opacity = 1 } = body;
  const add = (look: number, size: number, more?: Partial<Quad>): void =>
    quads.add({ ...body, look, width: width * size, height: height * size, ...more });

  add(GLOW, 1.45, { opacity: opacity * 0.75 });
  if (special === 'blast') add(HALO, 1);
  add(JEWEL, JEWEL_SIZE[special]);
  if (special === 'color') {
    BEADS.forEach((bead, i) =>
      add(BEAD, 0.2, { x: x + bead.x * width, y: y + bead.y * height, imageIndex: i % BEAD_COLOURS }),
    );
    add(STAR, 0.56);
  } else if (special !== 'blast') {
    add(special === 'row' ? ROW_STRIPES : COLUMN_STRIPES, JEWEL_SIZE[special]);
    const heading = special === 'row' ? 0 : Math.PI / 2;
    for (const angle of [heading, heading + Math.PI]) {
      const [dx, dy] = [Math.cos(angle) * width, Math.sin(angle) * height];
      add(ARROW, 0.27, { x: x + dx * ARROW_DISTANCE, y: y + dy * ARROW_DISTANCE, angle });
    }
  }
}
