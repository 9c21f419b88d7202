export const FIGURE_PROPS = ['duckImage', 'chiefImage', 'lilyImage', 'foodImage'] as const;
export type FigureProp = (typeof FIGURE_PROPS)[number];

/** The share of a figure's canvas that its longer side spans. The rest is for its shadow and its crown. */
export const FIGURE_SPAN = 0.75;

/** A page's image or emoji, cut out, in the middle of a square canvas. Lengths are shares of its longer side. */
export interface Figure {
  readonly canvas: HTMLCanvasElement;
  readonly width: number;
  readonly height: number;
  /** How far right of the middle its highest point is, which is where a crown goes. */
  readonly peakX: number;
}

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
