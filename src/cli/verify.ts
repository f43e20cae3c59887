import {
  looksLikeReplay,
  MAX_REPLAY_BYTES,
  readReplay,
  REPLAY_TOO_LARGE,
} from '../engine/replay/replay-text.ts';
import { TICKS_PER_SECOND } from '../engine/sim/units.ts';
import { playbackOf } from '../entities/catalog.ts';
import { readText } from './read-text.ts';
import { plain } from './terminal.ts';

export async function verify(fileOrLink: string): Promise<void> {
  const isLink = looksLikeReplay(fileOrLink) || /^https?:/.test(fileOrLink);
  const replay = readReplay(
    isLink ? fileOrLink : await readText(fileOrLink, MAX_REPLAY_BYTES, REPLAY_TOO_LARGE),
  );
  const playback = playbackOf(replay);
  const carried = playback.game.score;
  do playback.step();
  while (!playback.isDone);

  const { divergedAt, game } = playback;
  if (divergedAt !== undefined) {
    throw new Error(
      `By tick ${divergedAt} the replay no longer plays as recorded. Its score of ${replay.score} is unverified.`,
    );
  }
  if (game.score !== replay.score)
    throw new Error(`The true score is ${game.score}, but the replay claims ${replay.score}.`);
  const seconds = (game.tick / TICKS_PER_SECOND).toFixed(1);
  const facts = [
    `${game.mode}, seed ${game.seed}, ${seconds} s`,
    replay.daily && `the Daily of ${replay.daily}`,
    replay.isSlow && 'at the slower speed',
    replay.start && `from a set start (${Object.keys(replay.start).join(', ')})`,
    carried > 0 && `${carried} of it carried in and unchecked`,
    replay.name && `by ${replay.name}`,
  ];
  console.log(plain(`Score ${game.score}: ${facts.filter(Boolean).join(', ')}`));
}
