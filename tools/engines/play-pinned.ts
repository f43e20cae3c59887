// Runs in Node, and bundled in each browser.
import { readReplay } from '../../src/engine/replay/replay-text.ts';
import { stateHash } from '../../src/engine/replay/recording.ts';
import { hashText } from '../../src/engine/sim/hash.ts';
import { playbackOf } from '../../src/entities/catalog.ts';

export interface Outcome {
  readonly score: number;
  readonly hash: number;
  /** Covers every entity at the end, where `hash` covers only the player. */
  readonly world: number;
}

export function playPinned(text: string): Outcome {
  const playback = playbackOf(readReplay(text));
  while (!playback.isDone) playback.step();
  const { game } = playback;
  return { score: game.score, hash: stateHash(game), world: hashText(JSON.stringify(game.snapshot())) };
}
