import * as v from 'valibot';
import { Count, Day, EpochMs, refuseNewer, type StoredFormat } from '../../engine/sim/stored-format.ts';
import { DayResult, Friend } from '../daily/stored.ts';
import { highest } from './unite.ts';

/** Version 2 adds `feats`, `picks` and `purse`. A save without them stays version 1, which every release reads. */
const VERSION = 2;
export const TOP_SCORES = 10;
/** More than one of each is kept, so that days played under a wrong clock displace nothing. */
export const KEPT_DAYS = 14;
export const KEPT_STREAKS = 14;
/** A run that waits in another tab while more than this many are played may count twice. */
export const KEPT_ENTRIES = 60;
/** More than the game keeps in any list that screens draw or merges compare. */
const MAX_LIST = 100;

const shortList = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(MAX_LIST));

export const Score = v.object({
  score: Count,
  seed: Count,
  /** When the run began, in milliseconds since 1970. */
  at: EpochMs,
});

export const Tallies = v.record(v.string(), Count);

const DayNumber = v.pipe(v.number(), v.safeInteger());

const DailySchema = v.object({
  /** The best score of each day, the last played first. */
  days: shortList(v.object({ day: Day, best: Count, slowBest: v.optional(Count) })),
  /** Unbroken spans of played days, counted from 1970, the last played first. */
  streaks: shortList(v.object({ first: DayNumber, last: DayNumber })),
  bestStreak: Count,
  /** Missing where the days were last counted in UTC. */
  isLocal: v.optional(v.boolean()),
});

/** What one run has added to the totals, the missions and the purse so far. */
const EnteredRun = v.object({
  id: v.string(),
  gained: Count,
  totals: Tallies,
  missions: Tallies,
  paid: v.optional(Count),
});

/** Both only grow, so that two saves can be joined. The balance is worked out from them. */
const Purse = v.object({
  /** The stars that runs have paid, by the day since 1970 on which they began. */
  earned: Tallies,
  /** The price that was paid for each ware, by its name. */
  bought: Tallies,
});

const Name = v.optional(v.string());

const SaveSchema = v.object({
  version: v.picklist([1, VERSION]),
  muted: v.boolean(),
  /** By mode, best first. */
  scores: v.record(v.string(), shortList(Score)),
  /** The most stars won on each brick level, by its key. */
  stars: v.optional(Tallies, {}),
  /** By table of scores, then by the total's id. */
  totals: v.optional(v.record(v.string(), Tallies), {}),
  /** The latest scores of each table, oldest first. */
  recent: v.optional(v.record(v.string(), shortList(Count)), {}),
  /** How far each unfinished mission has got, by its id. */
  missions: v.optional(Tallies, {}),
  missionsDone: v.optional(v.array(v.string()), []),
  daily: v.optional(DailySchema, { days: [], streaks: [], bestStreak: 0 }),
  /** By day, since the Daily has had twists. `daily.days` has the scores from before. */
  dailyResults: v.optional(v.record(Day, DayResult)),
  friends: v.optional(shortList(Friend)),
  outfit: v.optional(v.string(), 'classic'),
  /** Whether the player knows the controls. */
  isTaught: v.optional(v.boolean(), false),
  /** The most that any run has shown, by a name that its mode gives: a perk found, a year won. */
  feats: v.optional(Tallies),
  /** What the player has chosen to start runs with, to wear, and to save up for. */
  picks: v.optional(v.object({ kit: Name, year: v.optional(Count), trail: Name, paper: Name, wish: Name })),
  purse: v.optional(Purse),
  /** The latest runs, newest first. */
  entered: v.optional(shortList(EnteredRun)),
});

export type Score = v.InferOutput<typeof Score>;
export type Tallies = v.InferOutput<typeof Tallies>;
export type EnteredRun = v.InferOutput<typeof EnteredRun>;
export type Save = v.InferOutput<typeof SaveSchema>;

export const SAVE_FORMAT: StoredFormat<Save> = {
  key: 'inkhop.save',
  empty: v.parse(SaveSchema, { version: 1, muted: false, scores: {} }),
  read(json) {
    refuseNewer(json, VERSION);
    return v.parse(SaveSchema, json);
  },
};

export const topScores = (save: Save, mode: string): readonly Score[] => save.scores[mode] ?? [];

export const bestScore = (save: Save, mode: string): number => topScores(save, mode)[0]?.score ?? 0;

export const isSameRun = (a: Score, b: Score): boolean => a.seed === b.seed && a.at === b.at;

/** Of two equal scores, the earlier ranks higher. A run has one entry, its highest. */
export function withScore(save: Save, mode: string, score: Score): Save {
  if (topScores(save, mode).some((other) => isSameRun(other, score) && other.score >= score.score))
    return save;
  const others = topScores(save, mode).filter((other) => !isSameRun(other, score));
  const ranked = [...others, score].sort((a, b) => b.score - a.score);
  return { ...save, scores: { ...save.scores, [mode]: ranked.slice(0, TOP_SCORES) } };
}

export const starsOf = (save: Save, levelKey: string): number => save.stars[levelKey] ?? 0;

export const withStars = (save: Save, levelKey: string, stars: number): Save => ({
  ...save,
  stars: { ...save.stars, [levelKey]: Math.max(stars, starsOf(save, levelKey)) },
});

export const featOf = (save: Save, name: string): number => save.feats?.[name] ?? 0;

export const withFeats = (save: Save, feats: Tallies): Save => ({
  ...save,
  version: VERSION,
  feats: highest(save.feats ?? {}, feats),
});

export const withPicks = (save: Save, picks: Save['picks']): Save => ({
  ...save,
  version: VERSION,
  picks: { ...save.picks, ...picks },
});

/** Each entry stands unless the save's is higher. */
export const withPurse = (save: Save, { earned = {}, bought = {} }: Partial<Save['purse']> = {}): Save => ({
  ...save,
  version: VERSION,
  purse: {
    earned: highest(save.purse?.earned ?? {}, earned),
    bought: highest(save.purse?.bought ?? {}, bought),
  },
});
