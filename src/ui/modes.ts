import type { Drawing } from '../engine/render/drawing.ts';
import { ICONS } from '../../assets/art/interface.ts';
import type { Colour } from '../../assets/art/palette.ts';
import type { Mode } from '../entities/modes.ts';
import type { App } from './app.ts';

export type ModeName = Mode;

export interface RunRequest {
  /** Without one, each run gets a new seed. */
  readonly seed?: number;
  /** A level of the brick campaign, from 1. */
  readonly level?: number;
}

/** The code of a mode, loaded when it is first played. */
export interface ModeModule {
  readonly launch: (app: App, request: RunRequest) => Promise<void>;
  /** What its button on the start screen leads to, if not straight to a run. */
  readonly enter?: (app: App) => void;
}

/** For the note on the desk: each action, then its keys. */
export type KeyList = readonly (readonly [action: string, ...caps: string[]])[];

interface ModePresentation {
  readonly title: string;
  readonly colour: Colour;
  readonly picture: Drawing;
  readonly keys: KeyList;
  readonly load: () => Promise<ModeModule>;
}

const COMMON_KEYS: KeyList = [
  ['Pause', 'Esc', 'P'],
  ['Sound', 'M'],
];
const CLIMB_KEYS: KeyList = [
  ['Steer', '←', '→', 'A', 'D'],
  ['Shoot', 'Space', 'click'],
  ['Shoot up', '↑', 'W'],
  ...COMMON_KEYS,
];

const loadClimb = (mode: 'arcade' | 'classic' | 'duel') => async () =>
  (await import('./run/climb/climb.ts'))[mode];

export const MODES: Readonly<Record<ModeName, ModePresentation>> = {
  arcade: {
    title: 'Arcade',
    colour: 'green',
    picture: ICONS['mode-arcade'],
    keys: CLIMB_KEYS,
    load: loadClimb('arcade'),
  },
  classic: {
    title: 'Classic',
    colour: 'yellow',
    picture: ICONS['mode-classic'],
    keys: CLIMB_KEYS,
    load: loadClimb('classic'),
  },
  duel: {
    title: 'Duel',
    colour: 'violet',
    picture: ICONS['mode-duel'],
    keys: [['Left player', 'A', 'D'], ['Right player', '←', '→'], ...COMMON_KEYS],
    load: loadClimb('duel'),
  },
  bricks: {
    title: 'Bricks',
    colour: 'pink',
    picture: ICONS['mode-bricks'],
    keys: [
      ['Paddle', 'mouse', '←', '→'],
      ['Serve, bump', 'Space', 'click'],
      ['Split', '↓', 'right click'],
      ...COMMON_KEYS,
    ],
    load: () => import('./run/bricks/bricks.ts'),
  },
};

/** What Play starts. */
export const DEFAULT_MODE: ModeName = 'arcade';

export const isModeName = (name: string): name is ModeName => Object.hasOwn(MODES, name);
