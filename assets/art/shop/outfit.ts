import type { Drawing } from '../../../src/engine/render/drawing.ts';
import { INK_DROP, portrait, type Costume } from '../climb/hopper.ts';
import { drawing } from '../pen.ts';
import type { Paper } from './paper.ts';
import type { Trail } from './trail.ts';

/** All that the player wears. */
export interface Outfit {
  readonly costume: Costume;
  readonly trail?: Trail;
  readonly paper?: Paper;
}

export const PLAIN_OUTFIT: Outfit = { costume: INK_DROP };

const NOTHING = drawing(1, 1, () => undefined);

/** The sprites of its trail and its paper. */
export function trimmingsArt({ trail, paper }: Outfit) {
  const [first = NOTHING, second = NOTHING, third = NOTHING] = trail?.motes?.drawings ?? [];
  return {
    'mote-0': first,
    'mote-1': second,
    'mote-2': third,
    'paper-tile': paper?.tile ?? NOTHING,
    'paper-margin': paper?.margin ?? NOTHING,
  };
}

export const outfitPicture = ({ costume }: Outfit): Drawing => portrait(costume);
