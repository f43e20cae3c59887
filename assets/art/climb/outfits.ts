import { darker, lighter, mix, PALETTE } from '../palette.ts';
import { INK_DROP, type Costume } from './hopper.ts';
import * as wardrobe from './wardrobe.ts';

const { blue, brown, faded, green, hopper, orange, pink, red, violet, white, yellow } = PALETTE;

/** Saves name these, so a name is never changed or taken away. */
export const OUTFITS = {
  classic: INK_DROP,
  sprout: { body: mix(green, blue, 0.4), scarf: yellow, shoes: brown, hat: wardrobe.leaves },
  scholar: {
    body: brown,
    scarf: green,
    shoes: red,
    hat: wardrobe.mortarboard,
    face: wardrobe.spectacles,
  },
  party: { body: pink, scarf: blue, shoes: violet, hat: wardrobe.partyHat },
  pirate: {
    body: blue,
    scarf: white,
    shoes: brown,
    hat: wardrobe.bicorne,
    face: wardrobe.eyePatch,
  },
  bee: {
    body: yellow,
    scarf: darker(faded, 0.6),
    shoes: orange,
    hat: wardrobe.feelers,
    back: wardrobe.wings,
  },
  hero: {
    body: red,
    scarf: yellow,
    shoes: blue,
    face: wardrobe.mask,
    back: wardrobe.cape(hopper),
  },
  wizard: {
    body: lighter(violet, 0.25),
    scarf: yellow,
    shoes: pink,
    hat: wardrobe.wizardHat,
    face: wardrobe.moustache,
  },
  royal: {
    body: darker(violet, 0.25),
    scarf: white,
    shoes: yellow,
    hat: wardrobe.crown,
    back: wardrobe.cape(red),
  },
} satisfies Record<string, Costume>;

export type OutfitName = keyof typeof OUTFITS;

/** The second player in a Duel: unlike the first in outline as well as colour. */
export const RIVAL: Costume = { body: orange, scarf: green, shoes: white, hat: wardrobe.bobbleHat };
