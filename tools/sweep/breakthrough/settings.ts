// The settings that decide how an arena feels, each tried lower and higher than the one in use.
import { mean, sum } from 'simple-statistics';
import { standUnderWeakest } from '../../../src/entities/breakthrough/bot/tactics.ts';
import type { BreakthroughRules } from '../../../src/entities/breakthrough/rules/breakthrough-rules.ts';
import { BREAKTHROUGH_1 } from '../../../src/entities/breakthrough/rules/v1/breakthrough.ts';
import type { Sweep } from '../sweep.ts';
import { fight, median, percent, SAMPLE_WALLS, type FightOptions } from './play.ts';

type Section = 'ball' | 'kit' | 'arena' | 'wall' | 'ink';

const changed = <Name extends Section>(
  name: Name,
  change: Partial<BreakthroughRules[Name]>,
): BreakthroughRules => ({
  ...BREAKTHROUGH_1,
  [name]: { ...BREAKTHROUGH_1[name], ...change },
});

const { hardening, hardensFrom } = BREAKTHROUGH_1.wall;

const SETTINGS: Readonly<Record<string, BreakthroughRules>> = {
  'As it is': BREAKTHROUGH_1,
  'Ball 280 px/s': changed('ball', { speed: 280 }),
  'Ball 500 px/s': changed('ball', { speed: 500 }),
  '1 ball': changed('kit', { balls: 1 }),
  '4 balls': changed('kit', { balls: 4 }),
  'Header zone 64 px': changed('kit', { headerWidth: 64 }),
  'Header zone 160 px': changed('kit', { headerWidth: 160 }),
  'Wall at 620 px': changed('arena', { underside: 620 }),
  'Wall at 780 px': changed('arena', { underside: 780 }),
  'Every brick 1 hit harder': changed('wall', { hardensFrom: hardensFrom - 1 / hardening }),
  'Ink half as fast': changed('kit', { inkPace: 0.5 }),
  'Ink twice as fast': changed('kit', { inkPace: 2 }),
};

function describe(rules: BreakthroughRules, seeds: readonly number[]): string {
  const fights = (options: FightOptions) =>
    SAMPLE_WALLS.flatMap((wall) => seeds.map((seed) => fight(seed, wall, { rules, ...options })));
  const [skilled, sloppy, standing] = [
    fights({}),
    fights({ skill: 'sloppy' }),
    fights({ tactic: standUnderWeakest }),
  ];
  const time = (played: typeof skilled): number => median(played.map(({ seconds }) => seconds));
  const headed = sum(sloppy.map(({ headers }) => headers));
  return [
    `skilled ${time(skilled).toFixed(1)} s`,
    `sloppy ${time(sloppy).toFixed(1)} s`,
    `standing ${(time(standing) / time(skilled)).toFixed(1)} × skilled`,
    `sloppy heads ${percent(headed / (headed + sum(sloppy.map(({ misses }) => misses))))}`,
    `and loses ${mean(sloppy.map(({ hurts }) => hurts)).toFixed(2)} hearts`,
  ].join(', ');
}

/** A comparison, with no goal to miss. */
export const sweepSettings: Sweep = (seeds) => ({
  passed: true,
  figures: Object.fromEntries(
    Object.entries(SETTINGS).map(([name, rules]) => [name, describe(rules, seeds)]),
  ),
});
