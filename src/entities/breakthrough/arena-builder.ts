import { Random } from '../../engine/sim/random.ts';
import { MAX_HEALTH, type PlacedBrick } from '../bricks/levels/level.ts';
import type { WallWorld } from '../balls/wall/brick-wall.ts';
import type { ClimbGame } from '../climb/climb-game.ts';
import type { PlacedPlatform } from '../climb/rules/pattern.ts';
import { Arena } from './arena.ts';
import { arenaPattern, FLOORS } from './rules/v1/floors.ts';
import { GUARDIANS } from './rules/v1/guardians.ts';
import { readRows } from './rules/v1/legend.ts';
import { WALL_PATTERNS, type WallPattern } from './rules/v1/walls.ts';
import type { BreakthroughRules } from './rules/v1/breakthrough.ts';
import { Guardian } from './barrier/guardian.ts';
import { Wall } from './barrier/wall.ts';

/** So many of the latest walls are not drawn again. */
const MEMORY = 3;
/** Keeps its stream apart from the course's, which has the bare seed. */
const STREAM = 0x5eed_0001;

/** Lays each stretch and its arena. It reads nothing of the play, so a seed always gives the same walls. */
export class ArenaBuilder {
  private readonly random: Random;
  private recent: readonly WallPattern[] = [];

  constructor(
    private readonly rules: BreakthroughRules,
    private readonly climb: ClimbGame,
    private readonly world: WallWorld,
  ) {
    this.random = new Random(climb.seed ^ STREAM);
  }

  /** Lays the climb from the height `from`, and the arena of wall `number` on top of it. */
  lay(number: number, from: number): Arena {
    const { rules, climb } = this;
    const { floor, roof, underside } = rules.arena;
    const isGuarded = number % rules.wall.guardianEvery === 0;
    climb.course.layUpTo(from + (number === 1 ? rules.stretch.first : rules.stretch.later), climb.tick);
    const pattern = arenaPattern(this.drawFloor(isGuarded ? 1 : number), roof - floor);
    const pageBottom = climb.course.append(pattern, climb.tick) - roof;
    const barrier = isGuarded
      ? this.guardian(number / rules.wall.guardianEvery - 1, pageBottom)
      : new Wall(this.world, rules, this.drawBricks(number), pageBottom + underside);
    return new Arena(rules, number, pageBottom, barrier);
  }

  /** Newer floors are likelier. */
  private drawFloor(number: number): readonly PlacedPlatform[] {
    const open = FLOORS.filter(({ from }) => from <= number);
    return this.random.pick(open, ({ from }) => from)?.platforms ?? [];
  }

  private drawBricks(number: number): PlacedBrick[] {
    const { random, recent } = this;
    const open = WALL_PATTERNS.filter(
      (one) => one.from <= number && number <= one.until && !recent.includes(one),
    );
    const pattern = random.pick(open);
    if (!pattern) throw new Error(`No pattern is left for wall ${number}.`);
    this.recent = [...recent, pattern].slice(-MEMORY);
    const rows = random.chance(0.5)
      ? pattern.rows
      : pattern.rows.map((row) => Array.from(row).reverse().join(''));

    const { hardening, hardensFrom } = this.rules.wall;
    const extraHits = hardening * Math.max(0, number - hardensFrom);
    return readRows(rows).map((placed) => {
      if (placed.kind !== 'normal' || placed.drop || placed.effect) return placed;
      return {
        ...placed,
        health: Math.min(placed.health + Math.floor(extraHits + random.next()), MAX_HEALTH),
      };
    });
  }

  private guardian(beaten: number, pageBottom: number): Guardian {
    const plan = GUARDIANS[beaten % GUARDIANS.length];
    if (!plan) throw new Error('There are no guardians.');
    const health = Math.round(plan.health * (1 + this.rules.guardian.healthGain * beaten));
    return new Guardian(this.world, this.rules, plan, pageBottom, health);
  }
}
