import type { Random } from '../../../engine/sim/random.ts';
import type { Chapter, ClimbRules, MonsterRules, Range } from '../rules/climb-rules.ts';
import { PatternDeck } from './pattern-deck.ts';
import { RowPlanner } from './row-planner.ts';
import { Spawner } from './spawner.ts';

/** What one theme's part of a course is drawn from. A course with no themes is one section. */
export class Section {
  /** The game's rules, with the theme's rows in place of the common ones. */
  readonly rules: ClimbRules;
  readonly rowPlanner: RowPlanner;
  readonly deck: PatternDeck | undefined;
  readonly monsterSpawner: Spawner<MonsterRules>;

  constructor(common: ClimbRules, chapter: Chapter, random: Random) {
    const rules = (this.rules = rulesIn(common, chapter, random));
    const { patterns, monsters } = rules.course;
    this.rowPlanner = new RowPlanner(rules, random);
    this.deck = patterns && new PatternDeck(patterns, random);
    this.monsterSpawner = new Spawner(rules.monsters, monsters, random);
  }
}

function rulesIn(common: ClimbRules, { theme, guest, motion }: Chapter, random: Random): ClimbRules {
  if (!theme) return common;
  const { course } = common;
  const hopper = { ...common.hopper, ...motion };
  const widened = ({ min, max }: Range): Range => ({
    min,
    max: Math.floor((max * hopper.jump.height) / common.hopper.jump.height),
  });
  // Frozen, so that clones share it.
  return Object.freeze({
    ...common,
    hopper,
    plainPlatform: theme.plainPlatform,
    specialPlatforms: Object.freeze([
      ...theme.rule.platforms,
      ...(guest?.rule.platforms ?? []),
      ...theme.specialPlatforms,
    ]),
    monsters: theme.monsters,
    course: {
      ...course,
      gapLimits: widened(course.gapLimits),
      startGaps: widened(course.startGaps),
      finalGaps: widened(course.finalGaps),
      patterns:
        course.patterns && Object.freeze({ ...course.patterns, deck: random.shuffled(theme.patterns) }),
    },
  });
}
