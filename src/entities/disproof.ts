import type { Playback } from '../engine/replay/playback.ts';
import type { Replay } from '../engine/replay/replay.ts';

/** What a playback that is done shows to be untrue in its replay, in English. */
export function disproofOf({ divergedAt, game }: Playback, { score }: Replay): string | undefined {
  if (divergedAt !== undefined)
    return `By tick ${divergedAt} the replay no longer plays as recorded. Its score of ${score} is unverified.`;
  return game.score === score
    ? undefined
    : `The true score is ${game.score}, but the replay claims ${score}.`;
}
