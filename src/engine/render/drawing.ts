/** A few calls on a canvas. It may leave a transform or a clip for the marks that follow. */
export type Mark = (context: CanvasRenderingContext2D) => void;

/** One that has `marks` can be spread over frames. */
export type Paint = Mark & { readonly marks?: () => readonly Mark[] };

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
  readonly paint: Paint;
}

export type Art<Name extends string = string> = Readonly<Record<Name, Drawing>>;

export const inMarks = (marks: () => readonly Mark[]): Paint =>
  Object.assign((context: CanvasRenderingContext2D) => marks().forEach((mark) => mark(context)), { marks });

/** What `setUp` does to the canvas lasts until the matching `restore`. */
export const saveThen =
  (setUp?: Mark): Mark =>
  (context) => {
    context.save();
    setUp?.(context);
  };

export const restore: Mark = (context) => context.restore();

/** The marks of `drawing`, under whatever transform, clip or alpha `setUp` gives them. */
export function marksOf({ paint }: Drawing, setUp?: Mark): Mark[] {
  return [saveThen(setUp), ...(paint.marks?.() ?? [paint]), restore];
}

/** `drawing` under whatever transform or alpha `setUp` gives it. */
export const altered = (drawing: Drawing, setUp: Mark): Drawing => ({
  ...drawing,
  paint: inMarks(() => marksOf(drawing, setUp)),
});
