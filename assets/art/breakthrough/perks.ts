import type { Art } from '../../../src/engine/render/drawing.ts';
import type { Sign } from '../bricks/signs.ts';
import { darker, lighter, PALETTE } from '../palette.ts';
import { drawing } from '../pen.ts';
import { star } from '../shapes.ts';
import { BASICS } from './perks/basics.ts';
import { DARES } from './perks/dares.ts';
import { FUSIONS } from './perks/fusions.ts';
import { KITS } from './perks/kits.ts';
import { MOVES } from './perks/moves.ts';
import { PROP_ART } from './perks/props.ts';
import { TOOLS } from './perks/tools.ts';

const { red, violet, white } = PALETTE;

/** A dare wears a warning sign. */
const dare =
  (picture: Sign): Sign =>
  (pen) => {
    pen.at({ x: 1, y: -1, scale: 0.93 }, () => picture(pen));
    pen.at({ x: -10, y: 10.5 }, () => {
      pen.shape('M0 -7 L6 5 H-6 Z', red, { line: 1.2 });
      pen.line('M0 -2.5 V0.5 M0 3 v0.1', { line: 1.6, ink: white });
    });
  };

/** A fusion lies on a violet seal. */
const fusion =
  (picture: Sign): Sign =>
  (pen) => {
    pen.shape(star(16.2, 14, 0.86), lighter(violet, 0.5), { line: 1, ink: darker(violet, 0.2) });
    pen.at({ scale: 0.86 }, () => picture(pen));
  };

const sheet = <Prefix extends string, Name extends string>(
  prefix: Prefix,
  pictures: Readonly<Record<Name, Sign>>,
  dress = (picture: Sign): Sign => picture,
) =>
  Object.fromEntries(
    Object.entries<Sign>(pictures).map(([name, picture]) => [
      `${prefix}-${name}`,
      drawing(52, 52, (pen) => pen.at({ scale: 1.5 }, () => dress(picture)(pen))),
    ]),
  ) as Art<`${Prefix}-${Name}`>;

const PERK_PICTURES = {
  ...sheet('perk', { ...BASICS, ...TOOLS, ...MOVES }),
  ...sheet('perk', DARES, dare),
  ...sheet('perk', FUSIONS, fusion),
};

/** For the play atlas. */
export const PERK_SPRITES = { ...PERK_PICTURES, ...PROP_ART };

/** For menus. */
export const PERK_ART = { ...PERK_PICTURES, ...sheet('kit', KITS) };
