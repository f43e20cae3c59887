import { Random } from '../../engine/sim/random.ts';
import { MAX_HEALTH, type PlacedBrick, type WallWorld } from '../balls/index.ts';
import type { ClimbGame, Pattern, PlacedPlatform } from '../climb/index.ts';
import { Arena } from './arena.ts';
import { Guardian } from './barrier/guardian.ts';
import { readRows } from './barrier/legend.ts';
import { Wall } from './barrier/wall.ts';
import type { BreakthroughRules, WallPattern } from './rules/breakthrough-rules.ts';

/** Mixed into the seed, so that this random stream differs from the course's. */
const STREAM = 0x5eed_0001;

/** Lays each climb and the arena above it. Play has no effect on it, so a seed always gives the same walls. */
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
    const isGuarded = number % rules.wall.guardianEvery === 0;
    const platforms = this.platformsAround(this.drawFloor(isGuarded ? 1 : number));
    const stretch = number === 1 ? rules.stretch.first : rules.stretch.later;
    const pageBottom = climb.layPatternAbove(from + stretch, platforms) - rules.arena.roof;
    const barrier = isGuarded
      ? this.createGuardian(number / rules.wall.guardianEvery - 1, pageBottom)
      : new Wall(this.world, rules, this.drawBricks(number), pageBottom + rules.arena.underside);
    return new Arena(rules, number, pageBottom, barrier);
  }

  private platformsAround(floor: readonly PlacedPlatform[]): Pattern {
    const { arena } = this.rules;
    const tiers = [
      ...arena.approach.tiers,
      { gap: arena.approach.gap, platforms: floor },
      { gap: arena.roof - arena.floor, platforms: arena.roofPlatforms },
    ];
    return { name: 'arena', fromHeight: 0, tiers };
  }

  /** Later floors are likelier. */
  private drawFloor(number: number): readonly PlacedPlatform[] {
    const open = this.rules.arena.floors.filter(({ from }) => from <= number);
    return this.random.pick(open, ({ from }) => from)?.platforms ?? [];
  }

  private drawBricks(number: number): PlacedBrick[] {
    const { random, recent, rules } = this;
    const { patterns, memory, hardening, hardensFrom } = rules.wall;
    const pattern = random.pick(
      patterns.filter((one) => one.from <= number && number <= one.until && !recent.includes(one)),
    );
    if (!pattern) throw new Error(`No pattern is left for wall ${number}.`);
    this.recent = [pattern, ...recent].slice(0, memory);
    const rows = random.chance(0.5)
      ? pattern.rows
      : pattern.rows.map((row) => Array.from(row).reverse().join(''));

    const extraHits = hardening * Math.max(0, number - hardensFrom);
    return readRows(rows, rules.legend).map((placed) => {
      if (placed.kind !== 'normal' || placed.drop || placed.effect) return placed;
      return {
        ...placed,
        health: Math.min(placed.health + Math.floor(extraHits + random.next()), MAX_HEALTH),
      };
    });
  }

  private createGuardian(beaten: number, pageBottom: number): Guardian {
    const { plans, healthGain } = this.rules.guardian;
    const plan = plans[beaten % plans.length];
    if (!plan) throw new Error('There are no guardians.');
    const health = Math.round(plan.health * (1 + healthGain * beaten));
    return new Guardian(this.world, this.rules, plan, pageBottom, health);
  }
}
