import type { SoundOutput } from '../../../engine/host/audio/speaker.ts';
import type { Flourishes } from '../flourishes.ts';
import type { Jolt } from '../jolt.ts';
import type { ClimbFrames } from './climb-atlas.ts';

/** What the parts of a climb's view share. */
export interface ClimbKit {
  readonly frames: ClimbFrames;
  readonly flourishes: Flourishes;
  readonly jolt: Jolt;
  readonly sound: SoundOutput;
}
