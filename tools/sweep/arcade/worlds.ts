// Each world alone, as it is when it comes second and when it comes fifth.
import { mean } from 'simple-statistics';
import { ARCADE_2 } from '../../../src/entities/climb/rules/v2/arcade.ts';
import { THEMES } from '../../../src/entities/climb/rules/v2/themes/index.ts';
import { quantile, type Sweep } from '../sweep.ts';
import { describeHurts, describeMisses, ENDLESS_HEARTS, play, type Run } from './players.ts';

const CHAPTER_HEIGHT = ARCADE_2.tour?.chapterHeight ?? 0;
const HEAD_STARTS = { early: CHAPTER_HEIGHT, late: 4 * CHAPTER_HEIGHT };

export const sweepWorlds: Sweep = (seeds, names) => {
  const figures: Record<string, string> = {};
  let passed = true;
  for (const { name: theme } of THEMES.filter(({ name }) => names.length === 0 || names.includes(name))) {
    for (const [when, headStart] of Object.entries(HEAD_STARTS)) {
      const limits = { theme, headStart, height: CHAPTER_HEIGHT, hearts: ENDLESS_HEARTS };
      const misses = describeMisses(
        seeds.map((seed) => play('skilled', seed, limits)),
        CHAPTER_HEIGHT,
      );
      const runs = seeds.map((seed) => play('sloppy', seed, limits));
      const median = (figure: (run: Run) => number): string => quantile(runs.map(figure), 0.5).toFixed(0);
      passed &&= misses.length === 0;
      figures[`${theme}, ${when}`] =
        `sloppy ${median((run) => run.seconds)} s (finale ${median((run) => run.finaleSeconds)} s), ` +
        `${mean(runs.map(({ hurts }) => hurts.length)).toFixed(2)} hearts (${describeHurts(runs)}); ` +
        `skilled missed: ${misses.join(', ') || 'none'}`;
    }
  }
  return { figures, passed };
};
