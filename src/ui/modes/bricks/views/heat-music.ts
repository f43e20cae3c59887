import { BRICKS_TUNE } from '../../../../../assets/sounds/bricks-music.ts';
import type { SoundOutput } from '../../../../engine/host/audio/speaker.ts';
import type { BricksGame } from '../../../../entities/bricks/bricks-game.ts';

/** A layer for each step of heat, and all of them in the finale. The last brick falls in silence. */
export function playHeatMusic(
  sound: SoundOutput,
  { field: { pace }, state }: BricksGame,
  tune = BRICKS_TUNE,
): void {
  if (!pace || pace.isClosing || state !== 'playing') return;
  sound.music(tune, pace.finale.hasBegun ? tune.layers.length : pace.heat.step + 1);
}
