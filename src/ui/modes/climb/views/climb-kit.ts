import type { Outfit } from '../../../../../assets/art/shop/outfit.ts';
import type { SoundOutput } from '../../../../engine/host/audio/speaker.ts';
import type { Bays } from '../../../../engine/render/bays.ts';
import type { ClimbGame } from '../../../../entities/climb/climb-game.ts';
import { Flourishes } from '../../../views/flourishes.ts';
import { Jolt } from '../../../views/jolt.ts';
import { OutfitView } from '../../../views/outfit-view.ts';
import type { Moment } from '../themes/theme-scene.ts';
import { Casts } from './casts.ts';
import { ChapterPaper } from './chapter-paper.ts';
import type { ClimbFrames } from './climb-atlas.ts';

/** What the parts of a climb's view share. */
export interface ClimbKit {
  readonly rules: ClimbGame['rules'];
  readonly frames: ClimbFrames;
  readonly flourishes: Flourishes;
  readonly jolt: Jolt;
  readonly sound: SoundOutput;
  readonly paper: ChapterPaper;
  readonly worn: OutfitView;
  readonly casts: Casts;
  readonly moment: Moment;
}

export interface KitSetup extends Pick<ClimbKit, 'frames' | 'sound'> {
  readonly bays: Bays;
  readonly game: ClimbGame;
  /** The one that `frames` were drawn for. */
  readonly outfit?: Outfit;
}

export function climbKit({ frames, bays, sound, game, outfit }: KitSetup, moment: Moment): ClimbKit {
  const tools = { frames, sound, moment, flourishes: new Flourishes(frames), jolt: new Jolt() };
  if (game.rules.stars) tools.flourishes.starFrame = frames.glint;
  const casts = new Casts({ ...tools, game, presence: 0 }, bays);
  const worn = new OutfitView(frames, outfit);
  return { ...tools, rules: game.rules, casts, worn, paper: new ChapterPaper(frames, casts, game, worn) };
}
