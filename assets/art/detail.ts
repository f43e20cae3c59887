// Art whose edges nobody can study takes less room in an atlas. A menu still paints it sharp.
import type { Art, Drawing } from '../../src/engine/render/drawing.ts';

/** For what is faint, or moves too fast to be seen well. It takes half the room. */
export const coarse = (drawing: Drawing): Drawing => ({ ...drawing, detail: 0.7 });

/** For light, which has no edge. */
export const soft = (drawing: Drawing): Drawing => ({ ...drawing, detail: 0.4 });

export const allCoarse = <Name extends string>(art: Art<Name>): Art<Name> =>
  Object.fromEntries(Object.entries<Drawing>(art).map(([name, each]) => [name, coarse(each)])) as Art<Name>;
