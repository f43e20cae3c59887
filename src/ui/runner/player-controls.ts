import type { Command } from '../../engine/sim/command.ts';
import type { Layout } from '../layout.ts';
import type { PadButton } from './touch-pad.ts';

/** One game's way of turning keys, mouse and fingers into commands. */
export interface PlayerControls {
  /** Whether two players share the screen, so that it has no left-handed layout. */
  readonly isShared?: boolean;
  /** The on-screen buttons that it wants on a touch device. */
  padButtons(layout: Layout): readonly PadButton[];
  /** Whether one of them is of no use just now. */
  hidesButton?(name: string): boolean;
  /** One command a player. Called once a tick. */
  commands(): Command[];
  /** Draws what only a player needs, such as a crosshair or a hint. */
  draw(): void;
}
