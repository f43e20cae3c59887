import { mean, sum } from 'simple-statistics';
import { quantile, type Sweep } from '../sweep.ts';
import {
  describeHurts,
  describeMisses,
  ENDLESS_HEARTS,
  play,
  type Limits,
  type PlayerName,
  type Run,
} from './players.ts';

const GOAL_HEIGHT = 60_000;
const OPENING_SECONDS = 15;

const median = (runs: readonly Run[], figure: keyof Omit<Run, 'hurts'>): number =>
  quantile(
    runs.map((run) => run[figure]),
    0.5,
  );
const flightsAMinute = (runs: readonly Run[]): number =>
  (60 * sum(runs.map(({ flights }) => flights))) / sum(runs.map(({ seconds }) => seconds));
const lostToDangers = (runs: readonly Run[]): number =>
  mean(runs.map(({ hurts }) => hurts.filter(({ cause }) => cause !== 'fell').length));

export const sweepArcade: Sweep = (seeds) => {
  const runsOf = (player: PlayerName, limits?: Limits): Run[] =>
    seeds.map((seed) => play(player, seed, limits));
  const figures: Record<string, string> = {};
  let passed = true;
  const goal = (name: string, figure: string, isMet: boolean): void => {
    figures[name] = `${figure}: ${isMet ? 'met' : 'MISSED'}`;
    passed &&= isMet;
  };

  const misses = describeMisses(runsOf('skilled', { height: GOAL_HEIGHT }), GOAL_HEIGHT);
  const reached = [`${seeds.length - misses.length} of ${seeds.length}`, ...misses].join(', not ');
  goal(`Skilled, with no dive, reaches ${GOAL_HEIGHT} px unhurt (all)`, reached, misses.length === 0);

  const sloppy = runsOf('sloppy');
  const [seconds, worlds] = [median(sloppy, 'seconds'), median(sloppy, 'worlds')];
  const early = mean(sloppy.map(({ hurts }) => Number((hurts[0]?.seconds ?? Infinity) < OPENING_SECONDS)));
  goal('Sloppy, median run (90-180 s)', `${seconds.toFixed(0)} s`, seconds >= 90 && seconds <= 180);
  goal('Sloppy, worlds met (3-4)', String(worlds), worlds >= 3 && worlds <= 4);
  goal(
    `Sloppy, hurt in the first ${OPENING_SECONDS} s (under 5%)`,
    `${(100 * early).toFixed(1)}%`,
    early < 0.05,
  );
  const byFire = {
    aiming: sloppy,
    'holding fire': runsOf('holding fire'),
    'never firing': runsOf('never firing'),
  };
  for (const [name, runs] of Object.entries(byFire)) {
    const hearts = lostToDangers(runs);
    goal(`Sloppy, ${name}, hearts a run lost to dangers (at least 1)`, hearts.toFixed(2), hearts >= 1);
  }

  const sameClimb = { height: GOAL_HEIGHT, hearts: ENDLESS_HEARTS };
  const [safe, daring] = [runsOf('safe', sameClimb), runsOf('daring', sameClimb)];
  const speedUp = median(safe, 'seconds') / median(daring, 'seconds');
  const hits = (runs: readonly Run[]): number => mean(runs.map((run) => run.hits));
  goal('Daring ÷ safe, median speed (at least 1.25)', speedUp.toFixed(2), speedUp >= 1.25);
  goal(
    'Daring against safe, hits on the way (more)',
    `${hits(daring).toFixed(2)} against ${hits(safe).toFixed(2)}`,
    hits(daring) > hits(safe),
  );

  for (const [name, runs] of Object.entries({
    Blind: runsOf('blind'),
    Sloppy: sloppy,
    Safe: safe,
    Daring: daring,
  })) {
    figures[`${name}, median run`] =
      `${median(runs, 'seconds').toFixed(0)} s, ${median(runs, 'score')} px, ${median(runs, 'stars')} stars, ` +
      `${flightsAMinute(runs).toFixed(1)} flights a minute`;
  }
  figures['Sloppy, hearts a run by cause'] = describeHurts(sloppy);
  return { figures, passed };
};
