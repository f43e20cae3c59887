import type { ClimbRules } from '../../../climb/index.ts';
import { BREAKTHROUGH_1 } from '../v1/breakthrough.ts';

const { climb } = BREAKTHROUGH_1;

/** A notebook is about half as tall as Arcade's six worlds, so everything comes this much lower. */
const SQUEEZE = 0.5;

const lowered = <Row extends { readonly fromHeight: number }>(row: Row): Row => ({
  ...row,
  fromHeight: row.fromHeight * SQUEEZE,
});

const [firstChapter, ...laterChapters] = climb.chapters;
const { course } = climb;

/** Short climbs, with no authored stretches and no boost but the spring. */
export const CLIMB_2: ClimbRules = {
  ...climb,
  version: 2,
  specialPlatforms: climb.specialPlatforms.map((row) => ({
    ...lowered(row),
    interval: row.interval * SQUEEZE,
  })),
  items: climb.items.filter(({ variant }) => variant === 'spring' || variant === 'shield').map(lowered),
  monsters: climb.monsters.map(lowered),
  // Wind would blow through the arenas too.
  chapters: [firstChapter, ...laterChapters.map(({ name, fromHeight }) => lowered({ name, fromHeight }))],
  course: {
    ...course,
    patterns: undefined,
    lookahead: 300,
    monsters: { ...course.monsters, chances: course.monsters.chances.map(lowered) },
  },
};
