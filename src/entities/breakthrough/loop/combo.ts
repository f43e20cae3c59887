import { clamp } from '../../../engine/sim/scalar.ts';
import type { MultiplierRules } from '../rules/loop-rules.ts';
import type { BreakthroughWorld } from '../world.ts';

/** Keeps the multiplier: the number of stars that a brick spills. */
export class Combo {
  multiplier = 1;
  best = 1;

  constructor(private readonly world: BreakthroughWorld) {}

  gainFor(deed: keyof MultiplierRules['gains']): void {
    const { rules, kit } = this.world;
    if (!rules.multiplier) return;
    const { gains, maxByHeaders } = rules.multiplier;
    const room = deed === 'header' ? Math.max(0, maxByHeaders - this.multiplier) : Infinity;
    const { multiplierGain, headerGain } = kit.stats;
    this.add(Math.min(gains[deed] * multiplierGain * (deed === 'header' ? headerGain : 1), room));
  }

  stomp(): void {
    this.gainFor('stomp');
    this.world.kit.notify('stomped', this.world);
  }

  loseBall(): void {
    const { multiplier, world } = this;
    this.set(Math.ceil(multiplier * world.kit.stats.multiplierKept));
    world.kit.notify('missCost', world, multiplier - this.multiplier);
  }

  loseHeart(): void {
    this.set(1);
    this.world.kit.notify('heartLost', this.world);
  }

  add(amount: number): void {
    this.set(this.multiplier + amount);
  }

  /** Within its limits. */
  set(wanted: number): void {
    const { hopper, kit, rules } = this.world;
    const previous = this.multiplier;
    const multiplier = clamp(Math.round(wanted), kit.stats.leastMultiplier, rules.multiplier?.max ?? 1);
    if (multiplier === previous) return;
    this.multiplier = multiplier;
    this.best = Math.max(this.best, multiplier);
    this.world.emit({ type: 'multiplier-changed', multiplier, previous, x: hopper.x, y: hopper.y });
  }
}
