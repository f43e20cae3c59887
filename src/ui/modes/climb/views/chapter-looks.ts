import type { CHAPTER_ART } from '../../../../../assets/art/climb/chapters.ts';
import type { Colour } from '../../../../../assets/art/palette.ts';
import { NO_TINT, type Tint } from '../../../../engine/render/tint.ts';
import type { ChapterName } from '../../../../entities/climb/kinds.ts';
import type { Reel } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { NOTEBOOK, type Stationery } from '../../../views/paper.ts';
import type { ClimbFrame } from './climb-atlas.ts';

export interface PaperLook extends Stationery {
  /** For notes and motion lines, which must read on this paper. */
  readonly pen: Tint;
  /** Behind its title. */
  readonly accent: Colour;
  /** The light behind each thing, where the paper would swallow their ink outline. */
  readonly glow?: Tint;
  /** A pool of light follows the hopper. */
  readonly lamp?: Tint;
}

export type SketchFrame = keyof typeof CHAPTER_ART;

/** A chapter that has no theme. */
export interface ChapterLook extends PaperLook {
  readonly titleFrame: ClimbFrame | SketchFrame;
  readonly doodles: Reel<ClimbFrame | SketchFrame>;
  readonly doodleTint: Tint;
  readonly doodleAlpha: number;
  readonly hasStars?: boolean;
  /** How many of the tune's layers play. */
  readonly musicLayers: number;
}

const CHAPTER_LOOKS: Readonly<Partial<Record<ChapterName, ChapterLook>> & { notebook: ChapterLook }> = {
  notebook: {
    titleFrame: 'title-notebook',
    ...NOTEBOOK,
    pen: TINTS.faded,
    accent: 'yellow',
    doodles: ['doodle-0', 'doodle-3', 'doodle-6', 'doodle-1', 'doodle-4', 'doodle-7', 'doodle-2', 'doodle-5'],
    doodleTint: NO_TINT,
    doodleAlpha: 1,
    musicLayers: 2,
  },
  meadow: {
    titleFrame: 'title-meadow',
    paper: 0xeef6d6,
    ruling: 0xb9d99c,
    margin: 0xe9963a,
    rowHeight: 40,
    pen: 0x54703f,
    accent: 'pink',
    doodles: ['flowers', 'butterfly', 'toadstools', 'snail'],
    doodleTint: 0x5f9440,
    doodleAlpha: 0.5,
    musicLayers: 3,
  },
  sky: {
    titleFrame: 'title-sky',
    paper: 0xd9eefb,
    ruling: TINTS.white,
    margin: 0x3f8fd0,
    rowHeight: 120,
    pen: 0x46699a,
    accent: 'yellow',
    doodles: ['cloud', 'kite', 'birds', 'cloud', 'balloon'],
    doodleTint: 0x4f8fc9,
    doodleAlpha: 0.5,
    musicLayers: 4,
  },
  blueprint: {
    titleFrame: 'title-blueprint',
    paper: 0x2f6cab,
    ruling: 0x5590c8,
    margin: TINTS.white,
    rowHeight: 30,
    columnWidth: 30,
    pen: 0xe3f0fc,
    accent: 'orange',
    doodles: ['gears', 'plan', 'compasses', 'bulb'],
    doodleTint: TINTS.white,
    doodleAlpha: 0.45,
    glow: 0xb5e2ff,
    musicLayers: 5,
  },
  night: {
    titleFrame: 'title-night',
    paper: 0x191d42,
    ruling: 0x2c3366,
    margin: TINTS.yellow,
    rowHeight: 40,
    pen: 0xc6cbf0,
    accent: 'yellow',
    doodles: ['moon', 'plough', 'owl'],
    doodleTint: 0xffe9a0,
    doodleAlpha: 0.45,
    glow: 0x9fb0ff,
    hasStars: true,
    lamp: 0x7c8cf0,
    musicLayers: 6,
  },
  space: {
    titleFrame: 'title-space',
    paper: 0x3a2260,
    ruling: 0x533683,
    margin: TINTS.pink,
    rowHeight: 120,
    columnWidth: 120,
    pen: 0xe2d0fa,
    accent: 'green',
    doodles: ['saturn', 'comet', 'satellite'],
    doodleTint: 0xffc2e0,
    doodleAlpha: 0.45,
    glow: 0xd9a0ff,
    hasStars: true,
    musicLayers: 7,
  },
};

export const chapterLook = (name: ChapterName): ChapterLook => CHAPTER_LOOKS[name] ?? CHAPTER_LOOKS.notebook;
