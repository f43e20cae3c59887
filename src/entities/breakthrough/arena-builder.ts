import { Random } from '../../engine/sim/random.ts';
import { MAX_HEALTH, type PlacedBrick } from '../balls/index.ts';
import type { Pattern, PlacedPlatform, Tier } from '../climb/index.ts';
import { Arena } from './arena.ts';
import { Guardian } from './barrier/guardian.ts';
import { readRows, type ArenaBrick } from './barrier/legend.ts';
import { Wall } from './barrier/wall.ts';
import type { Room } from './kinds.ts';
import type { Fork } from './notebook/route.ts';
import type { WallPattern } from './rules/breakthrough-rules.ts';
import type { BreakthroughWorld } from './world.ts';

/** Mixed into the seed, so that these random streams differ from the others of the game. */
const STREAMS = { walls: 0x5eed_0001, rooms: 0x5eed_0005 };

/** Lays each climb and the arena above it. Play has no effect on it, so a seed always gives the same walls. */
export class ArenaBuilder {
  private readonly random: Random;
  /** For forks and guardians. */
  private readonly roomRandom: Random;
  private recent: readonly WallPattern[] = [];

  constructor(private readonly world: BreakthroughWorld) {
    this.random = new Random(world.climb.seed ^ STREAMS.walls);
    this.roomRandom = new Random(world.climb.seed ^ STREAMS.rooms);
  }

  /** Lays the climb from the height `from`, and the arena of wall `number` on top of it: two of them, at a fork. */
  lay(number: number, from: number): { arena: Arena; fork?: Fork } {
    const { rules, climb, kit } = this.world;
    const isGuarded = number % rules.wall.guardianEvery === 0;
    const [leftRoom = 'usual', rightRoom] = this.drawRooms(number);
    const forkTiers = (rightRoom && rules.notebook?.fork.tiers) ?? [];
    const floor = this.drawFloor(isGuarded || number === 1 ? 1 : number + kit.stats.floorWear);
    const stretch = (number === 1 ? rules.stretch.first : rules.stretch.later) - heightOf(forkTiers);
    const pageBottom =
      climb.layPatternAbove(from + stretch, this.platformsAround(floor, forkTiers)) - rules.arena.roof;
    const arenaOf = (room: Room): Arena => {
      const barrier = isGuarded
        ? this.createGuardian(number, pageBottom)
        : this.createWall(number, room, pageBottom);
      return new Arena(rules, number, pageBottom, barrier, room, kit.stats.ballPace);
    };
    const arena = arenaOf(leftRoom);
    if (!rightRoom) return { arena };
    const { tiers, gap } = rules.arena.approach;
    return {
      arena,
      fork: { y: arena.floorY - gap - heightOf(tiers), left: arena, right: arenaOf(rightRoom) },
    };
  }

  /** Left and right, or none where the climb does not fork. */
  private drawRooms(number: number): Room[] {
    const { notebook } = this.world.rules;
    const sides = notebook?.fork.rooms[number % notebook.walls] ?? [];
    const rooms = sides.flatMap((choices) => this.roomRandom.pick(choices) ?? []);
    return this.roomRandom.chance(0.5) ? rooms : rooms.reverse();
  }

  private platformsAround(floor: readonly PlacedPlatform[], forkTiers: readonly Tier[]): Pattern {
    const { arena } = this.world.rules;
    const tiers = [
      ...forkTiers,
      ...arena.approach.tiers,
      { gap: arena.approach.gap, platforms: floor },
      { gap: arena.roof - arena.floor, platforms: arena.roofPlatforms },
    ];
    return { name: 'arena', fromHeight: 0, tiers };
  }

  /** Later floors are likelier. */
  private drawFloor(number: number): readonly PlacedPlatform[] {
    const open = this.world.rules.arena.floors.filter(({ from }) => from <= number);
    return this.random.pick(open, ({ from }) => from)?.platforms ?? [];
  }

  private createWall(number: number, room: Room, pageBottom: number): Wall {
    const { random, recent } = this;
    const { field, rules } = this.world;
    const { patterns, memory } = rules.wall;
    const wanted = room === 'shop' ? 'usual' : room;
    const fitting = patterns.filter(
      ({ from, until, room = 'usual' }) => from <= number && number <= until && room === wanted,
    );
    const fresh = fitting.filter((one) => !recent.includes(one));
    const pattern = random.pick(fresh.length > 0 ? fresh : fitting);
    if (!pattern) throw new Error(`There is no pattern for wall ${number}.`);
    this.recent = [pattern, ...recent].slice(0, memory);
    const rows = random.chance(0.5)
      ? pattern.rows
      : pattern.rows.map((row) => Array.from(row).reverse().join(''));
    const bricks = readRows(rows, rules.legend).map((placed) => this.harden(placed, number));
    return new Wall(field, rules, bricks, pageBottom, pattern.movers);
  }

  private harden(placed: ArenaBrick, number: number): PlacedBrick {
    if (placed.kind !== 'normal' || placed.drop || placed.effect) return placed;
    const { kit, rules } = this.world;
    const { hardening, hardensFrom } = rules.wall;
    const extraHits = hardening * Math.max(0, number - hardensFrom) + kit.stats.toughness;
    return {
      ...placed,
      health: Math.min(placed.health + Math.floor(extraHits + this.random.next()), MAX_HEALTH),
    };
  }

  private createGuardian(number: number, pageBottom: number): Guardian {
    const { field, kit, rules } = this.world;
    const { plans, rivals, healthGain } = rules.guardian;
    const beaten = number / rules.wall.guardianEvery - 1;
    const plan = plans[(beaten * rivals + this.roomRandom.integer(0, rivals - 1)) % plans.length];
    if (!plan) throw new Error('There are no guardians.');
    const health = Math.round(plan.health * (1 + healthGain * beaten) * (1 + kit.stats.toughness / 2));
    return new Guardian(field, rules, plan, pageBottom, health);
  }
}

const heightOf = (tiers: readonly Tier[]): number => tiers.reduce((height, { gap }) => height + gap, 0);
