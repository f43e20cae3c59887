import type { Drawing } from '../../engine/render/drawing.ts';
import { ICONS } from '../../../assets/art/interface.ts';
import type { Colour } from '../../../assets/art/palette.ts';
import type { Mode } from '../../entities/modes.ts';
import type { Key, Keys } from '../../entities/progress/settings.ts';
import type { UnfinishedRun } from '../../entities/progress/unfinished-run.ts';
import type { App } from '../shell/app.ts';

export type ModeName = Mode;

export interface RunRequest {
  /** Without one, each run gets a new seed. */
  readonly seed?: number;
  /** A level of the brick campaign, or a wall of Breakthrough, from 1. */
  readonly level?: number;
}

/** The code of a mode, loaded when it is first played. */
export interface ModeModule {
  readonly launch: (app: App, request: RunRequest) => Promise<void>;
  /** Carries on with a run that a reload cut off. `seed` is for the runs after it. */
  readonly resume?: (app: App, run: UnfinishedRun, seed?: number) => Promise<void>;
  /** What its button on the start screen leads to, if not straight to a run. */
  readonly enter?: (app: App) => void;
}

/** For the note on the desk: each action, then its keys. */
export type KeyList = readonly (readonly [action: string, ...caps: string[]])[];

interface ModePresentation {
  readonly title: string;
  readonly colour: Colour;
  readonly picture: Drawing;
  readonly keys: (keys: Keys) => KeyList;
  readonly load: () => Promise<ModeModule>;
}

const caps = (...keys: Key[]): string[] => keys.flatMap((key) => key?.cap ?? []);
const steerCaps = ({ left, right }: Keys): string[] => caps(left[0], right[0], left[1], right[1]);

const commonKeys = (keys: Keys): KeyList => [
  ['Pause', 'Esc', ...caps(...keys.pause)],
  ['Sound', ...caps(...keys.mute)],
];
const climbKeys = (keys: Keys): KeyList => [
  ['Steer', ...steerCaps(keys)],
  ['Shoot', ...caps(...keys.fire), 'click'],
  ['Shoot up', ...caps(...keys.up)],
  ...commonKeys(keys),
];

const loadClimb = (mode: 'arcade' | 'classic' | 'duel') => async () =>
  (await import('./climb/climb.ts'))[mode];

export const MODES: Readonly<Record<ModeName, ModePresentation>> = {
  arcade: {
    title: 'Arcade',
    colour: 'green',
    picture: ICONS['mode-arcade'],
    keys: climbKeys,
    load: loadClimb('arcade'),
  },
  classic: {
    title: 'Classic',
    colour: 'yellow',
    picture: ICONS['mode-classic'],
    keys: climbKeys,
    load: loadClimb('classic'),
  },
  duel: {
    title: 'Duel',
    colour: 'violet',
    picture: ICONS['mode-duel'],
    keys: (keys) => [
      ['Left player', ...caps(keys.left[1], keys.right[1])],
      ['Right player', ...caps(keys.left[0], keys.right[0])],
      ...commonKeys(keys),
    ],
    load: loadClimb('duel'),
  },
  bricks: {
    title: 'Bricks',
    colour: 'pink',
    picture: ICONS['mode-bricks'],
    keys: (keys) => [
      ['Paddle', 'mouse', ...steerCaps(keys).slice(0, 2)],
      ['Serve, bump', ...caps(keys.fire[0]), 'click'],
      ['Split', ...caps(keys.use[0]), 'right click'],
      ...commonKeys(keys),
    ],
    load: () => import('./bricks/bricks.ts'),
  },
  breakthrough: {
    title: 'Breakthrough',
    colour: 'orange',
    picture: ICONS['mode-breakthrough'],
    keys: climbKeys,
    load: () => import('./breakthrough/breakthrough.ts'),
  },
};

/** What Play starts. */
export const DEFAULT_MODE: ModeName = 'arcade';

export const isModeName = (name: string): name is ModeName => Object.hasOwn(MODES, name);
