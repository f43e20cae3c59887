/** A piece of vector art, which can be painted at any density. */
export interface Drawing {
  /** In page pixels, including any shadow: paint outside this box is cut off. */
  readonly width: number;
  readonly height: number;
  /** Its paint runs on past its box, so that it can be stretched with no soft edge. */
  readonly bleeds?: boolean;
  /** Its share of an atlas's density, each way. Below 1 saves memory on what is faint, soft or gone in a moment. */
  readonly detail?: number;
  /** Paints in page pixels, with the origin at the drawing's centre and y down. */
  readonly paint: (context: CanvasRenderingContext2D) => void;
}

export type Art<Name extends string = string> = Readonly<Record<Name, Drawing>>;
