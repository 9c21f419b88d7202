/** A user's sprite sheet, loaded and known to divide into enough cells. */
export interface CustomSheet {
  readonly image: HTMLImageElement | HTMLCanvasElement;
  /** The same, for SVG. */
  readonly url: string;
  /** The side of a cell, in the image's pixels. */
  readonly spriteSize: number;
  readonly columns: number;
  readonly rows: number;
}

/** No jewels are drawn while a user's sheet is `loading`, so that ours never flash up first. */
export type Sheet = CustomSheet | 'default' | 'loading';
