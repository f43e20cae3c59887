import type { App } from '../shell/app.ts';
import type { Workshop } from './workshop.ts';

/** What each of the editor's menus works with. */
export interface Editor {
  readonly app: App;
  readonly workshop: Workshop;
  /** Goes back to the grid and its toolbar, from a menu or from a test. */
  readonly resume: () => void;
}
