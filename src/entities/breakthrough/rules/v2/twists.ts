// The Daily's variants of the rules.
import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { Random } from '../../../../engine/sim/random.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { STAGE_COUNT } from '../../../daily/stages.ts';
import type { WallTwist } from '../../../daily/twists.ts';
import type { Legend } from '../../barrier/legend.ts';
import type { BreakthroughRules, WallPattern } from '../breakthrough-rules.ts';
import { across } from '../v1/floors.ts';

/** Mixed into the seed, so that this random stream differs from the others of the game. */
const STREAM = 0x5eed_0d01;
/** The wall of a whole notebook whose patterns each of the six draws from. */
const STANDS_FOR = [1, 2, 3, 5, 7, 9];
/** It just fits through a hole of two bricks. */
const GIANT_RADIUS = 38;

type Variant = (rules: BreakthroughRules, random: Random) => Partial<BreakthroughRules>;

const renumbered = (pattern: WallPattern): WallPattern => ({
  ...pattern,
  from: STANDS_FOR.filter((wall) => wall < pattern.from).length + 1,
  until: STANDS_FOR.filter((wall) => wall <= pattern.until).length,
});

/** Six walls, of which two are guardians, with no fork and no shop. */
function shortened(rules: BreakthroughRules): BreakthroughRules {
  const { notebook, wall, guardian } = rules;
  if (!notebook) throw new RangeError('These rules have no twists.');
  return {
    ...rules,
    notebook: { ...notebook, walls: STAGE_COUNT, fork: { ...notebook.fork, rooms: {} } },
    wall: { ...wall, patterns: wall.patterns.map(renumbered), guardianEvery: 3 },
    guardian: { ...guardian, plans: guardian.plans.map((plan) => ({ ...plan, health: 26 })), healthGain: 1 },
  };
}

const asBomb = (brick: Legend[string]): Legend[string] =>
  brick.kind === 'normal' && !brick.effect
    ? { ...brick, kind: 'explosive', health: brick.drop ? brick.health : brick.health + 2 }
    : brick;

const VARIANTS: Readonly<Record<WallTwist, Variant>> = {
  // Whatever moves could pinch it, and solid bricks could shut it out.
  'giant-ball': ({ arena, ball, kit, wall }) => ({
    arena: { ...arena, roomAboveWall: 3 * GIANT_RADIUS },
    ball: { ...ball, radius: GIANT_RADIUS, maxCount: 6 },
    kit: { ...kit, balls: 1, ballDamage: kit.ballDamage + 1, pierce: kit.pierce + 3 },
    wall: {
      ...wall,
      guardianEvery: Infinity,
      patterns: wall.patterns.map((pattern) => ({
        ...pattern,
        rows: pattern.rows.map((row) => row.replaceAll('#', '4')),
        movers: [],
      })),
    },
  }),

  'crumbling-floor': ({ arena, climb }) => ({
    arena: {
      ...arena,
      floors: [
        { from: 1, platforms: across('disappearing', 'disappearing', 'disappearing', 'disappearing') },
      ],
    },
    climb: {
      ...climb,
      specialPlatforms: climb.specialPlatforms.map((row) =>
        row.variant === 'disappearing' ? { ...row, returnTicks: secondsToTicks(1.3) } : row,
      ),
    },
  }),

  // A blast takes one hit, so a wall is softened first and then goes up in chains.
  'all-bombs': ({ legend, physics }) => ({
    legend: Object.fromEntries(Object.entries(legend).map(([sign, brick]) => [sign, asBomb(brick)])),
    physics: { ...physics, blastDamage: 1 },
  }),

  'guardians-only': ({ guardian, wall }, random) => ({
    wall: { ...wall, guardianEvery: 1 },
    guardian: {
      ...guardian,
      plans: random.shuffled(guardian.plans).map((plan) => ({ ...plan, health: 14 })),
      rivals: 1,
      healthGain: 0.4,
      hearts: 1,
    },
  }),
};

export function twisted(rules: BreakthroughRules, twist: WallTwist, seed: number): BreakthroughRules {
  const short = shortened(rules);
  return deepFreeze({ ...short, ...VARIANTS[twist](short, new Random(seed ^ STREAM)), twist });
}
