import { dayNumber } from '../../engine/sim/calendar.ts';
import { PERIODS } from '../../entities/online/boards.ts';
import { contestList, enter, listOf, localDay } from '../boards/lists.ts';
import { courseOf } from '../clubs/contests.ts';
import type { Queries, RunRow } from '../database/tables.ts';
import { newId } from '../ids.ts';
import type { Limits } from '../limits.ts';
import { findPlayer, namePlayer } from '../players/players.ts';
import type { Proof } from '../verifying/prove.ts';

export type Run = Omit<RunRow, 'replay'>;

const RUN_COLUMNS = [
  'id',
  'player',
  'digest',
  'trace',
  'board',
  'day',
  'course',
  'carries_out',
  'score',
  'is_slow',
  'is_hidden',
  'sent_at',
] as const satisfies (keyof Run)[];

export const runsOf = (queries: Queries, player: string) =>
  queries.selectFrom('runs').select(RUN_COLUMNS).where('player', '=', player);

/** The run as it is stored, which it may have been before. */
export async function storeRun(
  queries: Queries,
  player: string,
  proof: Proof,
  sentAt: number,
  limits: Limits,
): Promise<Run> {
  const { spec, digest, trace, score } = proof;
  const known = await runsOf(queries, player).where('digest', '=', digest).executeTakeFirst();
  if (known) return known;
  if (!(await findPlayer(queries, player))?.name) await namePlayer(queries, player, proof.name);

  const today = localDay(sentAt);
  const day = spec.daily ?? today;
  // It is tomorrow already in some time zone.
  const isDue = dayNumber(day) <= dayNumber(today) + 1;
  const ranks =
    isDue && (await isOriginal(queries, proof)) && (await hasCarriedFairly(queries, player, proof));
  const run: Run = {
    id: newId(),
    player,
    digest,
    trace,
    board: (ranks && proof.board) || null,
    day,
    course: spec.start || spec.daily ? null : courseOf(spec),
    carries_out: (ranks && proof.carriesOut) || null,
    score,
    is_slow: Number(spec.isSlow ?? false),
    is_hidden: 0,
    sent_at: sentAt,
  };
  await queries
    .insertInto('runs')
    .values({ ...run, replay: proof.text })
    .execute();
  await rankRun(queries, run, limits);
  return run;
}

const isOriginal = async (queries: Queries, { trace }: Proof): Promise<boolean> =>
  !(await queries.selectFrom('runs').select('id').where('trace', '=', trace).limit(1).executeTakeFirst());

async function hasCarriedFairly(queries: Queries, player: string, { carriesIn }: Proof): Promise<boolean> {
  if (carriesIn === undefined) return true;
  const earlier = runsOf(queries, player).where('carries_out', '=', carriesIn).where('is_hidden', '=', 0);
  return (await earlier.limit(1).executeTakeFirst()) !== undefined;
}

/** Enters it in its board's lists, and in the contests of the player's clubs that it was played for. */
export async function rankRun(queries: Queries, run: Run, { contestGraceMs }: Limits): Promise<void> {
  const { id, player, board, day, score, sent_at } = run;
  if (board === null || run.is_hidden) return;
  const open = await queries
    .selectFrom('members')
    .innerJoin('contests', 'contests.club', 'members.club')
    .select(['contests.id', 'mode', 'rules', 'seed'])
    .where('player', '=', player)
    .where('starts_at', '<=', sent_at)
    .where('ends_at', '>=', sent_at - contestGraceMs)
    .execute();
  const lists = [
    ...PERIODS.map((period) => listOf(board, period, day)),
    ...open.filter((contest) => courseOf(contest) === run.course).map((contest) => contestList(contest.id)),
  ];
  for (const list of lists) await enter(queries, { list, player, score, run: id });
}
