import { lengthOf } from '../daily.ts';
import { isSameRun, KEPT_DAYS, KEPT_STREAKS, TOP_SCORES, type Save, type Score } from '../save.ts';
import { unite } from './unite.ts';

type Tallies = Save['stars'];
type Daily = Save['daily'];

const highest = (mine: Tallies, theirs: Tallies): Tallies => unite(mine, theirs, (a, b) => Math.max(a, b));

/** Counts take the higher side, not the sum: the two may share their past, and a file may be imported twice. */
export function mergeSaves(mine: Save, theirs: Save): Save {
  const done = new Set([...mine.missionsDone, ...theirs.missionsDone]);
  const missions = Object.entries(highest(mine.missions, theirs.missions)).filter(([id]) => !done.has(id));
  const runs = (save: Save, table: string): number => save.totals[table]?.runs ?? 0;
  return {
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
    isTaught: mine.isTaught || theirs.isTaught,
  };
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
  const days = [...mine.days, ...theirs.days]
    .sort((a, b) => (a.day === b.day ? b.best - a.best : a.day < b.day ? 1 : -1))
    .filter(({ day }, index, sorted) => day !== sorted[index - 1]?.day);
  const streaks = joinStreaks([...mine.streaks, ...theirs.streaks]);
  const lengths = streaks.map(lengthOf);
  return {
    days: days.slice(0, KEPT_DAYS),
    streaks: streaks.slice(0, KEPT_STREAKS),
    bestStreak: Math.max(mine.bestStreak, theirs.bestStreak, ...lengths),
  };
}

const isPartOf = (part: Daily, whole: Daily): boolean =>
  part.bestStreak <= whole.bestStreak &&
  part.days.every(({ day, best }) => whole.days.some((other) => other.day === day && other.best >= best)) &&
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
