import { INK_DROP, type Costume } from '../../../../../assets/art/climb/hopper.ts';
import { RIVAL } from '../../../../../assets/art/climb/outfits.ts';
import type { Colour } from '../../../../../assets/art/palette.ts';
import type { Slot } from '../../../../entities/progress/settings.ts';
import type { Skin } from './climb-atlas.ts';

interface Duelist {
  readonly name: string;
  readonly skin: Skin;
  readonly costume: Costume;
  readonly colour: Colour;
  /** Which of the two pairs of steering keys is theirs, and which half of a touch screen. */
  readonly keySlot: Slot;
  readonly side: string;
}

/** By player number. */
export const DUELISTS: readonly Duelist[] = [
  {
    name: 'Blue',
    skin: 'blue ',
    costume: INK_DROP,
    colour: 'blue',
    keySlot: 1,
    side: 'left side',
  },
  {
    name: 'Orange',
    skin: 'orange ',
    costume: RIVAL,
    colour: 'orange',
    keySlot: 0,
    side: 'right side',
  },
];
