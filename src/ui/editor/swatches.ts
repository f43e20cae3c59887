import { BRICKS_ART, brickDrawing } from '../../../assets/art/bricks/index.ts';
import { EDITOR_ICONS } from '../../../assets/art/editor.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import type { Brush } from '../../entities/bricks/editor/brush.ts';
import {
  BRICK_COLOURS,
  DROP_KINDS,
  EFFECT_NAMES,
  type BrickKind,
  type DropKind,
  type EffectName,
} from '../../entities/bricks/kinds.ts';
import { MAX_HEALTH, type BrickSpec } from '../../entities/bricks/levels/level.ts';
import { countOf } from '../text/format.ts';
import { EFFECT_LOOKS } from '../modes/bricks/views/looks.ts';
import { OUTCOMES } from './outcomes.ts';

/** A brush as a palette shows it. */
export interface Swatch {
  /** The name of its control. */
  readonly name: string;
  readonly title: string;
  /** What painting with it does. */
  readonly help: string;
  readonly picture: Drawing;
  readonly brush: Brush;
}

export interface Palette {
  readonly name: string;
  readonly title: string;
  readonly swatches: readonly Swatch[];
  /** For a palette too long for the tray: the swatches that start there. The rest are a press away. */
  readonly favourites?: readonly Swatch[];
  /** Takes off what the others put on. */
  readonly remover?: Swatch;
}

type SpecialKind = Exclude<BrickKind, 'normal'>;

const SPECIALS: Readonly<Record<SpecialKind, readonly [title: string, health: number, help: string]>> = {
  explosive: ['Explosive', 1, 'it blows up its neighbours.'],
  solid: ['Solid', 1, 'nothing breaks it.'],
  wall: ['Wall', 1, 'only a piercing ball breaks it.'],
  chaos: ['Chaos', 1, 'a wall with a random rebound.'],
  invisible: ['Invisible', 4, 'unseen until the first of its 4 hits.'],
  healing: ['Healing', 3, 'it takes 3 hits, and heals if left alone.'],
  growing: ['Growing', 1, 'when it breaks, bricks grow around it.'],
};

const TOKEN_SIZE = 44;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const brickSwatch = (name: string, title: string, help: string, brick: BrickSpec): Swatch => ({
  name,
  title,
  help: `${title}: ${help}`,
  picture: brickDrawing(brick),
  brush: { type: 'brick', brick },
});

/** Without the margin that an atlas needs, so that a tile shows it larger. */
const token = (art: Drawing): Drawing => ({ ...art, width: TOKEN_SIZE, height: TOKEN_SIZE });

const dropSwatch = (drop: DropKind): Swatch => ({
  name: `drop-${drop}`,
  title: EFFECT_LOOKS[drop].title,
  help: `Catching this drop ${OUTCOMES[drop]}.`,
  picture: token(BRICKS_ART[`drop-${drop}`]),
  brush: { type: 'drop', drop },
});

const effectSwatch = (effect: EffectName): Swatch => ({
  name: `effect-${effect}`,
  title: EFFECT_LOOKS[effect].title,
  help: `Each hit on this brick ${OUTCOMES[effect]}.`,
  picture: brickDrawing({ kind: 'normal', health: 1, effect }),
  brush: { type: 'effect', effect },
});

const remover = (type: 'drop' | 'effect'): Swatch => ({
  name: `no-${type}`,
  title: `No ${type}`,
  help: `This takes a brick's ${type} away and leaves the brick.`,
  picture: EDITOR_ICONS.none,
  brush: { type },
});

const COLOURS = BRICK_COLOURS.map((colour) =>
  brickSwatch(colour, capitalised(colour), 'one hit breaks it.', { kind: 'normal', health: 1, colour }),
);

const HITS = Array.from({ length: MAX_HEALTH }, (_, index) => {
  const health = index + 1;
  const title = countOf(health, 'hit');
  return brickSwatch(`hits-${health}`, title, 'its colour shows the hits left.', { kind: 'normal', health });
});

const KINDS = Object.entries(SPECIALS).map(([kind, [title, health, help]]) =>
  brickSwatch(kind, title, help, { kind: kind as SpecialKind, health }),
);

export const PALETTES = [
  { name: 'colours', title: 'Colours', swatches: COLOURS },
  { name: 'hits', title: 'Hits', swatches: HITS },
  { name: 'special', title: 'Special', swatches: KINDS },
  {
    name: 'drops',
    title: 'Drops',
    swatches: DROP_KINDS.map(dropSwatch),
    favourites: (['extra-ball', 'longer', 'gun', 'piercing', 'life', 'shorter'] as const).map(dropSwatch),
    remover: remover('drop'),
  },
  {
    name: 'effects',
    title: 'Effects',
    swatches: EFFECT_NAMES.map(effectSwatch),
    favourites: (['accelerate', 'downfall', 'extra-ball', 'piercing', 'slow', 'darkness'] as const).map(
      effectSwatch,
    ),
    remover: remover('effect'),
  },
] as const satisfies readonly Palette[];
