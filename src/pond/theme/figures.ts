import type { Figure } from '../../stage/figures/figure';

export const FIGURE_PROPS = ['duckImage', 'chiefImage', 'lilyImage', 'foodImage'] as const;
export type FigureProp = (typeof FIGURE_PROPS)[number];

/** What stands in for our art. Nothing is drawn for one that is `loading`, and our art for one that is null. */
export type Figures = Readonly<Record<FigureProp, Figure | 'loading' | null>>;

export const NO_FIGURES: Figures = { duckImage: null, chiefImage: null, lilyImage: null, foodImage: null };

/** The figures of ducks with images of their own, by source. One that has not come is not here. */
export type OwnFigures = ReadonlyMap<string, Figure>;

/** How the duck and chief images are held. */
export interface Stance {
  readonly fromTop: boolean;
  /** The way that the beak points in the file. An image from the side with no `beakX` is never mirrored. */
  readonly beakX: number;
  readonly beakY: number;
}

export function stanceOf(view: string, facing: string): Stance {
  const fromTop = view === 'top';
  const beak = facing !== 'auto' ? facing : fromTop ? 'up' : 'left';
  return {
    fromTop,
    beakX: Number(beak === 'right') - Number(beak === 'left'),
    beakY: Number(beak === 'down') - Number(beak === 'up'),
  };
}

export const isFigure = (figure: Figures[FigureProp]): figure is Figure => !!figure && figure !== 'loading';
