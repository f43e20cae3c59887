import type { Random } from '../../../engine/sim/random.ts';
import type { Entity } from '../../../engine/sim/entity.ts';
import type { Platform } from '../platform.ts';
import type { StarRules } from '../rules/stakes-rules.ts';
import type { Builder } from './builder.ts';
import { placesClearOf } from './course-top.ts';

/** Puts stars along the risky way: past a monster, on a platform that won't last, and over a gap. */
export class StarLayer {
  /** The height above which the next group may lie, so that groups never run together. */
  private clearY = 0;

  constructor(
    private readonly rules: StarRules,
    private readonly builder: Builder,
    private readonly random: Random,
  ) {}

  /** A column, which a drop onto `below` passes through. */
  layAbove(below: Pick<Entity, 'x' | 'top'>): void {
    const { group, spacing } = this.rules;
    for (let star = 1; star <= group; star++) this.lay(below.x, below.top + star * spacing);
  }

  maybeLayAt(platform: Platform): void {
    const { detour, baitChance } = this.rules;
    if (platform.top < this.clearY) return;
    const isFleeting = platform.rules.bears !== 'always' || platform.fuseTicks !== undefined;
    if (!this.random.chance(isFleeting ? baitChance : detour.chance)) return;
    if (isFleeting) this.layAbove(platform);
    else this.layBeside(platform);
  }

  private layBeside(platform: Platform): void {
    const { detour, spacing, group } = this.rules;
    const x = this.random.pick(placesClearOf(platform, group * spacing, detour.margin));
    if (x === undefined) return;
    // An arch, like the top of a jump.
    for (let star = 0; star < group; star++) {
      const offset = (star - (group - 1) / 2) * spacing;
      this.lay(x + offset, platform.top + detour.height - Math.abs(offset) / 3);
    }
  }

  private lay(x: number, y: number): void {
    this.builder.star(this.rules, x, Math.round(y));
    this.clearY = Math.max(this.clearY, y + this.rules.spacing);
  }
}
