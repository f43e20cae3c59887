import type { SoundOutput } from '../../../../engine/host/audio/speaker.ts';
import { Flourishes } from '../../../views/flourishes.ts';
import { Jolt } from '../../../views/jolt.ts';
import { ChapterPaper, type Chapters } from './chapter-paper.ts';
import type { ClimbFrames } from './climb-atlas.ts';

/** What the parts of a climb's view share. */
export interface ClimbKit {
  readonly frames: ClimbFrames;
  readonly flourishes: Flourishes;
  readonly jolt: Jolt;
  readonly sound: SoundOutput;
  readonly paper: ChapterPaper;
}

/** `seed` places the doodles. */
export function climbKit(
  frames: ClimbFrames,
  sound: SoundOutput,
  chapters: Chapters,
  seed: number,
): ClimbKit {
  const paper = new ChapterPaper(frames, chapters, seed);
  return { frames, sound, paper, flourishes: new Flourishes(frames), jolt: new Jolt() };
}
