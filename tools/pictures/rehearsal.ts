// The bot plays the same run in Node as in the page, so a rehearsal tells when there is something to see.
import { createClimbBot } from '../../src/entities/climb/bot/index.ts';
import { ClimbGame } from '../../src/entities/climb/climb-game.ts';
import type { ClimbEvent } from '../../src/entities/climb/events.ts';
import { CHAPTER_NAMES, type ChapterName } from '../../src/entities/climb/kinds.ts';
import { ARCADE_2 } from '../../src/entities/climb/rules/v2/arcade.ts';
import { practiceAt, rulesFrom } from '../../src/entities/climb/start.ts';
import type { BotSkill } from '../../src/entities/mode.ts';

export type Cue = ClimbEvent & {
  readonly tick: number;
  /** From the page's bottom edge. */
  readonly height: number;
};

export interface Rehearsal {
  readonly query: string;
  readonly cues: readonly Cue[];
}

interface Options {
  /** At full difficulty, rather than as at the start of a run. */
  readonly isLate?: boolean;
  readonly skill?: BotSkill;
}

/** Plays one world through. */
export function rehearse(
  world: ChapterName,
  seed: number,
  { isLate = true, skill = 'skilled' }: Options = {},
): Rehearsal {
  const level = CHAPTER_NAMES.indexOf(world) + 1 + (isLate ? CHAPTER_NAMES.length : 0);
  const game = new ClimbGame(rulesFrom(ARCADE_2, practiceAt(level) ?? {}), seed);
  const bot = createClimbBot(game, { skill, player: 0 });
  const cues: Cue[] = [];
  while (game.state === 'playing' && game.itinerary.index === 0) {
    for (const event of game.step(bot()))
      cues.push({ ...event, tick: game.tick, height: event.y - game.cameraY });
  }
  return { query: `&mode=arcade&rules=${ARCADE_2.version}&seed=${seed}&level=${level}&bot=${skill}`, cues };
}

/** The tick of the first event of that type, or else of the run's end. */
export const tickOf = ({ cues }: Rehearsal, type: Cue['type']): number =>
  (cues.find((cue) => cue.type === type) ?? cues.at(-1))?.tick ?? 0;
