// A run as it is sent to a friend.
import { writeReplay } from '../../../engine/replay/replay-text.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import { t } from '../../text/replays.ts';

/** Longer addresses get cut off by mail and chat programs. */
const MAX_LINK_LENGTH = 2000;

export interface ChallengeLink {
  readonly url: string;
  readonly hasGhost: boolean;
}

/** With the ghost where that fits, and otherwise with the course, the name and the score. */
export function challengeLink(replay: Replay, linkTo: (fragment: string) => string): ChallengeLink {
  const whole = replay.recording && linkTo(writeReplay(replay));
  if (whole && whole.length <= MAX_LINK_LENGTH) return { url: whole, hasGhost: true };
  return { url: linkTo(writeReplay({ ...replay, recording: undefined })), hasGhost: false };
}

/** One line, which gives nothing of the course away. A `streak` is told only of the player's own run. */
export function dailyBoast({ daily, score, isSlow }: Replay, streak: number): string | undefined {
  return daily && t('share.daily', { day: daily, score, streak, speed: isSlow ? 'slow' : 'usual' });
}
