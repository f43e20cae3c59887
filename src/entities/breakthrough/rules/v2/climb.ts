import type { ClimbRules, Theme } from '../../../climb/index.ts';
import { THEMES } from '../../../climb/rules/v2/themes/index.ts';
import { BREAKTHROUGH_1 } from '../v1/breakthrough.ts';

const { climb } = BREAKTHROUGH_1;
const { course } = climb;

/** A notebook is far shorter than a lap of Arcade's worlds, so everything comes this much lower. */
const SQUEEZE = 0.5;
/** Two walls with their climbs: the world changes soon after a roof, and a notebook goes through six. */
const CHAPTER_HEIGHT = 5560;

const lowered = <Row extends { readonly fromHeight: number }>(row: Row): Row => ({
  ...row,
  fromHeight: row.fromHeight * SQUEEZE,
});

/** Wind, darkness or another jump would hold in the arenas too, so only the platforms and monsters come along. */
const forClimbs = (theme: Theme): Theme => ({
  ...theme,
  plainPlatform: { ...climb.plainPlatform, theme: theme.name },
  specialPlatforms: [...theme.rule.platforms, ...theme.specialPlatforms].map(lowered),
  rule: { platforms: [] },
  monsters: theme.monsters.map(lowered),
});

const [firstTheme, ...laterThemes] = THEMES;

/** Short climbs through Arcade's worlds, with no authored stretches and no boost but the spring. */
export const CLIMB_2: ClimbRules = {
  ...climb,
  version: 2,
  items: climb.items.filter(({ variant }) => variant === 'spring' || variant === 'shield').map(lowered),
  monsters: [],
  tour: { themes: [forClimbs(firstTheme), ...laterThemes.map(forClimbs)], chapterHeight: CHAPTER_HEIGHT },
  course: {
    ...course,
    patterns: undefined,
    lookahead: 300,
    monsters: { ...course.monsters, chances: course.monsters.chances.map(lowered) },
    monsterMargin: 60,
  },
};
