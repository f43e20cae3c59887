import { BRICKS_ART, brickDrawing } from '../../../assets/art/bricks/index.ts';
import { EDITOR_ICONS } from '../../../assets/art/editor.ts';
import { STAMP_ART } from '../../../assets/art/editor-tools.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import type { Brush } from '../../entities/bricks/editor/brush.ts';
import { DEVICE_STAMPS, SHAPE_STAMPS, type Stamp } from '../../entities/bricks/editor/stamps.ts';
import {
  BRICK_COLOURS,
  DROP_KINDS,
  EFFECT_NAMES,
  type BrickKind,
  type DropKind,
  type EffectName,
} from '../../entities/balls/kinds.ts';
import { MAX_HEALTH, type BrickSpec } from '../../entities/bricks/levels/level.ts';
import { effectTitle } from '../modes/bricks/views/looks.ts';
import { t } from './text.ts';

/** A brush or a stamp, as a palette shows it. */
export interface Swatch {
  /** The name of its control. */
  readonly name: string;
  readonly title: () => string;
  /** What painting with it does. */
  readonly help: () => string;
  readonly picture: Drawing;
  readonly medium: Brush | Stamp;
}

export interface Palette {
  readonly name: string;
  readonly swatches: readonly Swatch[];
  /** For a palette too long for the tray: the swatches that start there. The rest are a press away. */
  readonly favourites?: readonly Swatch[];
  /** The swatch that removes a brick's drop or effect. */
  readonly remover?: Swatch;
}

type SpecialKind = Exclude<BrickKind, 'normal'>;

const SPECIAL_HEALTH: Readonly<Record<SpecialKind, number>> = {
  explosive: 1,
  solid: 1,
  wall: 1,
  chaos: 1,
  invisible: 4,
  healing: 3,
  growing: 1,
};

const TOKEN_SIZE = 44;

const brickSwatch = (name: string, brick: BrickSpec, words: Pick<Swatch, 'title' | 'help'>): Swatch => ({
  name,
  ...words,
  picture: brickDrawing(brick),
  medium: { type: 'brick', brick },
});

/** Without the margin that an atlas needs, so that a tile shows it larger. */
const token = (art: Drawing): Drawing => ({ ...art, width: TOKEN_SIZE, height: TOKEN_SIZE });

const dropSwatch = (drop: DropKind): Swatch => ({
  name: `drop-${drop}`,
  title: () => effectTitle(drop),
  help: () => t(`drop.${drop}`),
  picture: token(BRICKS_ART[`drop-${drop}`]),
  medium: { type: 'drop', drop },
});

const effectSwatch = (effect: EffectName): Swatch => ({
  name: `effect-${effect}`,
  title: () => effectTitle(effect),
  help: () => t(`effect.${effect}`),
  picture: brickDrawing({ kind: 'normal', health: 1, effect }),
  medium: { type: 'effect', effect },
});

const remover = (type: 'drop' | 'effect'): Swatch => ({
  name: `no-${type}`,
  title: () => t(`no-${type}`),
  help: () => t(`no-${type}.help`),
  picture: EDITOR_ICONS.none,
  medium: { type },
});

const stampSwatch = (stamp: Stamp): Swatch => ({
  name: stamp,
  title: () => t(`stamp.${stamp}`),
  help: () => t(`stamp.${stamp}.help`),
  picture: STAMP_ART[stamp],
  medium: stamp,
});

const COLOURS = BRICK_COLOURS.map((colour) => {
  const title = (): string => t(`colour.${colour}`);
  const help = (): string => t('colour.help', { colour: title() });
  return brickSwatch(colour, { kind: 'normal', health: 1, colour }, { title, help });
});

const HITS = Array.from({ length: MAX_HEALTH }, (_, index) => {
  const count = index + 1;
  const words = { title: () => t('hits', { count }), help: () => t('hits.help', { count }) };
  return brickSwatch(`hits-${count}`, { kind: 'normal', health: count }, words);
});

const KINDS = (Object.keys(SPECIAL_HEALTH) as SpecialKind[]).map((kind) => {
  const words = { title: () => t(`kind.${kind}`), help: () => t(`kind.${kind}.help`) };
  return brickSwatch(kind, { kind, health: SPECIAL_HEALTH[kind] }, words);
});

export const PALETTES = [
  { name: 'colours', swatches: COLOURS },
  { name: 'hits', swatches: HITS },
  { name: 'special', swatches: KINDS },
  {
    name: 'drops',
    swatches: DROP_KINDS.map(dropSwatch),
    favourites: (['extra-ball', 'longer', 'gun', 'piercing', 'life', 'shorter'] as const).map(dropSwatch),
    remover: remover('drop'),
  },
  {
    name: 'effects',
    swatches: EFFECT_NAMES.map(effectSwatch),
    favourites: (['accelerate', 'downfall', 'extra-ball', 'piercing', 'slow', 'darkness'] as const).map(
      effectSwatch,
    ),
    remover: remover('effect'),
  },
  { name: 'shapes', swatches: SHAPE_STAMPS.map(stampSwatch) },
  { name: 'devices', swatches: DEVICE_STAMPS.map(stampSwatch) },
] as const satisfies readonly Palette[];
