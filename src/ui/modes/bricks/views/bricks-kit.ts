import type { SoundOutput } from '../../../../engine/host/audio/speaker.ts';
import type { Flourishes } from '../../../views/flourishes.ts';
import type { Jolt } from '../../../views/jolt.ts';
import type { BricksFrames, PaceFrames } from './bricks-atlas.ts';

/** What the parts of a brick game's view share. */
export interface BricksKit {
  readonly frames: BricksFrames;
  readonly flourishes: Flourishes;
  readonly jolt: Jolt;
  readonly sound: SoundOutput;
}

export interface PaceKit extends BricksKit {
  readonly frames: PaceFrames;
}
