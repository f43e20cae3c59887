import type { Needs } from '../shell/services.ts';
import type { Workshop } from './workshop.ts';

/** What each of the editor's menus works with. */
export interface Editor extends Needs<'nav' | 'input' | 'stores' | 'together'> {
  readonly workshop: Workshop;
  /** Goes back to the grid and its toolbar, from one of the editor's menus. */
  readonly resume: () => void;
}

/** Makes a button's action of a change, which then redraws the toolbar. */
export type Press = (change: () => void) => () => void;
