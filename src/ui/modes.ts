import type { Drawing } from '../engine/render/drawing.ts';
import { ICONS } from '../../assets/art/interface.ts';
import type { Colour } from '../../assets/art/palette.ts';
import type { Mode } from '../entities/modes.ts';
import type { App } from './app.ts';

export type ModeName = Mode;

/** The code of a mode, loaded when it is first played. */
export interface ModeModule {
  /** Without a seed, each run gets a new one. */
  readonly launch: (app: App, seed?: number) => Promise<void>;
}

interface ModePresentation {
  readonly title: string;
  readonly colour: Colour;
  readonly picture: Drawing;
  /** For the note on the desk: an action, then its keys. */
  readonly keys: readonly (readonly [action: string, ...caps: string[]])[];
  readonly load: () => Promise<ModeModule>;
}

export const MODES: Readonly<Record<ModeName, ModePresentation>> = {
  classic: {
    title: 'Classic',
    colour: 'green',
    picture: ICONS['mode-classic'],
    keys: [
      ['Steer', '←', '→', 'A', 'D'],
      ['Shoot', 'Space', 'click'],
      ['Shoot up', '↑', 'W'],
      ['Pause', 'Esc', 'P'],
      ['Sound', 'M'],
    ],
    load: () => import('./run/classic.ts'),
  },
};

/** What Play starts. */
export const DEFAULT_MODE: ModeName = 'classic';

export const isModeName = (name: string): name is ModeName => Object.hasOwn(MODES, name);
