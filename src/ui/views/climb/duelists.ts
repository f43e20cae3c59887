import { INK_DROP, type Costume } from '../../../../assets/art/climb/hopper.ts';
import { RIVAL } from '../../../../assets/art/climb/outfits.ts';
import type { Colour } from '../../../../assets/art/palette.ts';
import type { Device } from '../../../engine/host/input/input.ts';
import type { Skin } from './climb-atlas.ts';

interface Duelist {
  readonly name: string;
  readonly skin: Skin;
  readonly costume: Costume;
  readonly colour: Colour;
  readonly controls: Readonly<Record<Device, string>>;
}

/** By player number. */
export const DUELISTS: readonly Duelist[] = [
  {
    name: 'Blue',
    skin: 'blue ',
    costume: INK_DROP,
    colour: 'blue',
    controls: { keyboard: 'A and D', touch: 'left side' },
  },
  {
    name: 'Orange',
    skin: 'orange ',
    costume: RIVAL,
    colour: 'orange',
    controls: { keyboard: 'arrow keys', touch: 'right side' },
  },
];
