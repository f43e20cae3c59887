import type { Atlas } from '../../engine/render/atlas.ts';
import type { Box } from '../../engine/render/box.ts';
import type { Game } from '../../engine/sim/game.ts';
import type { Layout, Sheet } from '../layout.ts';
import type { CommonFrame } from '../views/common-atlas.ts';

/** For the note on the desk: each action, then its keys. */
export type KeyList = readonly (readonly [action: string, ...caps: string[]])[];

/** Something that can be pressed right now, in CSS pixels. */
export interface NamedControl extends Box {
  readonly name: string;
}

/** What fills the page, under any menu: the title, or a run. */
export interface PageScene {
  /** The name of the screen while no menu is open. */
  readonly name: string;
  readonly atlas: Atlas<CommonFrame>;
  /** For the note on the desk, where the mode's own keys do not apply. */
  readonly keys?: KeyList;
  /** The game on show, if any. */
  readonly game?: Game;
  /** 'still' while only input can change its picture, and 'live' while a game runs on it. */
  readonly activity: 'still' | 'moving' | 'live';
  /** Called before the first frame and whenever the layout changes. Returns the sheet that it draws on. */
  arrange(layout: Layout): Sheet;
  frame(elapsedMs: number): void;
  controls(): NamedControl[];
  /** Is given a picture that is dropped or pasted while it has the page. */
  readonly takePicture?: (file: File) => void;
  /** Frees what `arrange` made, when another scene takes the page. */
  hide?(): void;
}
