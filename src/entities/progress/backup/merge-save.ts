import { withFriend, withResults } from '../daily-results.ts';
import { lengthOf } from '../daily.ts';
import {
  isSameRun,
  KEPT_DAYS,
  KEPT_ENTRIES,
  KEPT_STREAKS,
  TOP_SCORES,
  withFeats,
  withPicks,
  withPurse,
  type EnteredRun,
  type Save,
  type Score,
} from '../save.ts';
import { highest, unite } from '../unite.ts';

type Daily = Save['daily'];
type PlayedDay = Daily['days'][number];

/** Counts take the higher side, not the sum: the two may share their past, and a file may be imported twice. */
export function mergeSaves(mine: Save, backup: Save): Save {
  const theirs = withDailiesOf(mine, backup);
  const done = new Set([...mine.missionsDone, ...theirs.missionsDone]);
  const missions = Object.entries(highest(mine.missions, theirs.missions)).filter(([id]) => !done.has(id));
  const runs = (save: Save, table: string): number => save.totals[table]?.runs ?? 0;
  const merged = {
    ...theirs,
    scores: unite(mine.scores, theirs.scores, mergeScores),
    stars: highest(mine.stars, theirs.stars),
    totals: unite(mine.totals, theirs.totals, highest),
    recent: unite(mine.recent, theirs.recent, (own, other, table) =>
      runs(theirs, table) > runs(mine, table) ? other : own,
    ),
    missions: Object.fromEntries(missions),
    missionsDone: [...done],
    daily: mergeDailies(mine.daily, theirs.daily),
    // A device that has no look to choose from takes the backup's.
    outfit: mine.missionsDone.length > 0 || mine.purse ? mine.outfit : theirs.outfit,
    isTaught: mine.isTaught || theirs.isTaught,
    ...((mine.entered ?? theirs.entered) && { entered: mergeEntered(mine.entered, theirs.entered) }),
  };
  const paid = mine.purse ? withPurse(merged, mine.purse) : merged;
  const picked = mine.picks ? withPicks(paid, mine.picks) : paid;
  return mine.feats ? withFeats(picked, mine.feats) : picked;
}

/** Of two first tries at one day, the backup's stands. */
function withDailiesOf({ dailyResults, friends = [] }: Save, save: Save): Save {
  return friends.reduce(withFriend, dailyResults ? withResults(save, dailyResults) : save);
}

function mergeEntered(mine: EnteredRun[] = [], theirs: EnteredRun[] = []): EnteredRun[] {
  const runs = new Map(mine.map((run) => [run.id, run]));
  for (const run of theirs) if (run.gained > (runs.get(run.id)?.gained ?? 0)) runs.set(run.id, run);
  return [...runs.values()].slice(0, KEPT_ENTRIES);
}

/** A run that both sides know is entered once, with its higher score. */
function mergeScores(mine: Score[], theirs: Score[]): Score[] {
  const isKnown = (run: Score): boolean => mine.some((own) => isSameRun(own, run) && own.score >= run.score);
  if (theirs.every(isKnown)) return mine;
  return [...mine, ...theirs]
    .sort((a, b) => b.score - a.score || a.at - b.at)
    .filter((run, rank, ranked) => ranked.findIndex((other) => isSameRun(other, run)) === rank)
    .slice(0, TOP_SCORES);
}

function mergeDailies(mine: Daily, theirs: Daily): Daily {
  if (isPartOf(mine, theirs)) return theirs;
  if (isPartOf(theirs, mine)) return mine;
  const byDay = ({ days }: Daily) => Object.fromEntries(days.map((played) => [played.day, played]));
  const days = Object.values(unite(byDay(mine), byDay(theirs), mergeDays)).sort((a, b) =>
    a.day < b.day ? 1 : -1,
  );
  const streaks = joinStreaks([...mine.streaks, ...theirs.streaks]);
  const lengths = streaks.map(lengthOf);
  return {
    days: days.slice(0, KEPT_DAYS),
    streaks: streaks.slice(0, KEPT_STREAKS),
    bestStreak: Math.max(mine.bestStreak, theirs.bestStreak, ...lengths),
    isLocal: mine.isLocal ?? theirs.isLocal,
  };
}

function mergeDays(mine: PlayedDay, theirs: PlayedDay): PlayedDay {
  const slowBest = Math.max(mine.slowBest ?? 0, theirs.slowBest ?? 0);
  return { day: mine.day, best: Math.max(mine.best, theirs.best), ...(slowBest > 0 && { slowBest }) };
}

const covers = (whole: PlayedDay, { day, best, slowBest = 0 }: PlayedDay): boolean =>
  whole.day === day && whole.best >= best && (whole.slowBest ?? 0) >= slowBest;

const isPartOf = (part: Daily, whole: Daily): boolean =>
  part.bestStreak <= whole.bestStreak &&
  part.days.every((played) => whole.days.some((other) => covers(other, played))) &&
  part.streaks.every(({ first, last }) =>
    whole.streaks.some((other) => other.first <= first && last <= other.last),
  );

/** Spans that touch become one, so days played on two devices make one streak. Latest first. */
function joinStreaks(streaks: Daily['streaks']): Daily['streaks'] {
  const joined: Daily['streaks'] = [];
  for (const { first, last } of streaks.toSorted((a, b) => a.first - b.first)) {
    const [latest] = joined;
    if (latest && first <= latest.last + 1) latest.last = Math.max(latest.last, last);
    else joined.unshift({ first, last });
  }
  return joined;
}
