// What a replay is shown to be by playing it.
import { readReplay, writingReplay } from '../../engine/replay/replay-text.ts';
import { specOf, type Replay, type RunSpec } from '../../engine/replay/replay.ts';
import type { Chore } from '../../engine/sim/chore.ts';
import type { Game } from '../../engine/sim/game.ts';
import { bricksPlanOf } from '../../entities/bricks/mode.ts';
import { findMode, playbackOf } from '../../entities/catalog.ts';
import { disproofOf } from '../../entities/disproof.ts';
import { boardOf } from '../../entities/online/boards.ts';
import { dailyRun, dailySeed } from '../../entities/progress/daily.ts';
import { Failure } from '../failure.ts';
import { digestOf } from '../ids.ts';
import { showableName } from '../players/names.ts';

export interface Proof {
  readonly spec: RunSpec;
  readonly score: number;
  readonly ticks: number;
  readonly hasWon: boolean;
  /** What it is signed with, if that may be shown. */
  readonly name: string;
  /** The replay written afresh, with that name and nothing around it. */
  readonly text: string;
  readonly digest: string;
  readonly trace: string;
  /** Where it ranks, provided that what it `carriesIn` is what a ranked run of the player's `carriesOut`. */
  readonly board?: string;
  readonly carriesIn?: string;
  readonly carriesOut?: string;
}

const TICKS_PER_YIELD = 20;

/** Throws a Refusal for a replay that can't be read, and a Failure for one that is untrue. */
export function* prove(text: string, keepsName: boolean): Chore<Proof> {
  const replay = readReplay(text);
  const playback = playbackOf(replay, { canSeek: false });
  do {
    playback.step();
    if (playback.game.tick % TICKS_PER_YIELD === 0) yield;
  } while (!playback.isDone && playback.divergedAt === undefined);
  const disproof = disproofOf(playback, replay);
  if (disproof) throw new Failure('unproved', disproof);

  const { game, recording } = playback;
  const { ticks, checks, finalCheck } = recording;
  const spec = specOf(replay);
  const name = keepsName ? showableName(replay.name) : '';
  // Of the checks, not of the commands, so that adding a command with no effect does not make a new run.
  const trace = digestOf([spec.mode, spec.rules, spec.seed, ticks, game.score, checks, finalCheck].join());
  return {
    spec,
    score: game.score,
    ticks,
    hasWon: game.state === 'won',
    name,
    text: yield* writingReplay({ ...replay, name }),
    digest: digestOf(trace + JSON.stringify(spec)),
    trace,
    ...rankingOf(replay, game),
  };
}

/** A replay may name any date. A Daily of rules 1 was its day's Arcade seed, with no twist. */
function isItsDaysCourse({ mode, rules, seed, start, daily }: RunSpec): boolean {
  if (daily === undefined) return true;
  return rules === 1
    ? mode === 'arcade' && seed === dailySeed(daily)
    : start?.twist === dailyRun(daily).start?.twist;
}

function rankingOf(replay: Replay, game: Game): Pick<Proof, 'board' | 'carriesIn' | 'carriesOut'> {
  const mode = findMode(replay.mode);
  const plan = { ...specOf(replay), id: '', at: 0, follows: { at: 0, isSlow: false, counts: true } };
  const isRanked = mode?.credit(game as Parameters<typeof mode.credit>[0], plan).isRanked;
  if (!isRanked || game.score === 0 || !isItsDaysCourse(replay)) return {};
  const board = boardOf(replay);
  if (replay.mode !== 'bricks') return { board };

  // A replay of Bricks is one level, so a campaign's score is proved by a chain of them.
  const { campaign = 0, carried } = bricksPlanOf(replay);
  const link = (level: number, { score, hearts }: Pick<Game, 'score' | 'hearts'>) =>
    [board, level, score, hearts].join();
  return {
    board,
    carriesIn: carried && link(campaign, carried),
    carriesOut: game.state === 'won' ? link(campaign + 1, game) : undefined,
  };
}
