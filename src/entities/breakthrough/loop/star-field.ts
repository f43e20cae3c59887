import { freeGone } from '../../../engine/sim/entity.ts';
import { Random } from '../../../engine/sim/random.ts';
import { wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { spillStars, Star } from '../../balls/index.ts';
import type { BreakthroughWorld } from '../world.ts';

/** Mixed into the seed, so that this random stream differs from the others of the game. */
const STREAM = 0x5eed_0003;

const isLoose = ({ variant }: Star): boolean => variant !== 'hanging' && variant !== 'homing';

/** The stars on the page, and the count of those caught. */
export class StarField {
  readonly stars: Star[] = [];
  /** Over the run. */
  caught = 0;
  /** What is left to spend. */
  purse = 0;
  private readonly random: Random;

  constructor(private readonly world: BreakthroughWorld) {
    this.random = new Random(world.climb.seed ^ STREAM);
  }

  /** As many as a brick is worth just now, times `factor`. */
  spillFrom(at: Vec, factor = 1): void {
    const { arena, combo, kit, rules } = this.world;
    const stayPay = arena.isOpen ? kit.stats.stayPay : 1;
    const roomPay = rules.notebook?.rooms[arena.room].starFactor ?? 1;
    this.spill(
      at,
      combo.multiplier * kit.stats.starFactor * stayPay * roomPay * (1 + arena.extraCredits) * factor,
    );
  }

  /** Throws out stars that are together worth `worth`. */
  spill(at: Vec, worth: number): void {
    const { random, stars, world } = this;
    const rules = world.rules.stars;
    if (rules) spillStars(stars, at, worth, { rules, random, nextId: () => world.nextId() });
  }

  /** A column of stars that waits above `at`. */
  hangTrail({ x, y }: Vec): void {
    const rules = this.world.rules.stars;
    if (!rules) return;
    for (let place = 1; place <= rules.trail.count; place++) {
      const at = { x, y: y + place * rules.trail.gap };
      this.stars.push(new Star(this.world.nextId(), at, rules.size, 'hanging', 1));
    }
  }

  /** Makes spilled stars fly to the hopper. */
  gather(which: (star: Star) => boolean = () => true): void {
    for (const star of this.stars) if (isLoose(star) && which(star)) star.variant = 'homing';
  }

  /** The same for those within `reach` of a place, of which it returns one. Perks call this in every tick. */
  gatherNear({ x, y }: Vec, reach: number): Star | undefined {
    let first;
    for (const star of this.stars) {
      const across = star.x - x;
      const up = star.y - y;
      if (across * across + up * up > reach * reach || !isLoose(star)) continue;
      star.variant = 'homing';
      first ??= star;
    }
    return first;
  }

  /** Stars that were never on the page, such as interest. */
  award(worth: number, at: Vec): void {
    const { arena, rules } = this.world;
    this.caught += worth;
    this.purse += worth;
    arena.starsCaught += worth;
    this.world.addPoints(worth * (rules.stars?.points ?? 0), at);
  }

  play(): void {
    const { stars, world } = this;
    const { arena, hopper, ink, kit } = world;
    const rules = world.rules.stars;
    if (!rules || stars.length === 0) return;
    const reach = hopper.width / 2 + kit.stats.starReach;
    const { x, y } = hopper;
    const scene = { rules, restY: arena.floorY + rules.size / 2, world, homeX: x, homeY: y };
    const inkY = ink.y;
    let worth = 0;
    let hasLostAny = false;
    for (const star of stars) {
      star.move(scene);
      if (Math.abs(star.y - y) <= reach && Math.abs(wrappedOffset(x, star.x, PAGE_WIDTH)) <= reach)
        worth += this.take(star);
      else if (star.y < inkY && star.variant !== 'homing') star.gone = true;
      hasLostAny ||= star.gone;
    }
    if (hasLostAny) freeGone(stars);
    if (worth > 0) this.award(worth, hopper);
  }

  private take(star: Star): number {
    const { world } = this;
    if (star.variant === 'hanging') star.worth *= world.combo.multiplier;
    const { id, worth, x, y } = star;
    star.gone = true;
    world.emit({ type: 'star-caught', id, worth, x, y });
    world.kit.notify('starCaught', world, star);
    return worth;
  }
}
