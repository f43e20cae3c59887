import { INK_DROP, type Costume } from '../../../../../assets/art/climb/hopper.ts';
import { RIVAL } from '../../../../../assets/art/climb/outfits.ts';
import type { Colour } from '../../../../../assets/art/palette.ts';
import type { Slot } from '../../../../entities/progress/settings.ts';
import { t } from '../text.ts';
import type { Skin } from './climb-atlas.ts';

interface Duelist {
  readonly id: 'blue' | 'orange';
  readonly skin: Skin;
  readonly costume: Costume;
  readonly colour: Colour;
  /** Which of the two pairs of steering keys is theirs. */
  readonly keySlot: Slot;
}

/** By player number. */
export const DUELISTS: readonly Duelist[] = [
  {
    id: 'blue',
    skin: 'blue ',
    costume: INK_DROP,
    colour: 'blue',
    keySlot: 1,
  },
  {
    id: 'orange',
    skin: 'orange ',
    costume: RIVAL,
    colour: 'orange',
    keySlot: 0,
  },
];

export const duelistName = ({ id }: Pick<Duelist, 'id'>): string => t(`duel.${id}`);
