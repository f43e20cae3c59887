import {
  looksLikeReplay,
  MAX_REPLAY_BYTES,
  readReplay,
  REPLAY_TOO_LARGE,
} from '../engine/replay/replay-text.ts';
import { TICKS_PER_SECOND } from '../engine/sim/units.ts';
import { playbackOf } from '../entities/catalog.ts';
import { disproofOf } from '../entities/disproof.ts';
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

  const disproof = disproofOf(playback, replay);
  if (disproof) throw new Error(disproof);
  const { game } = playback;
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
