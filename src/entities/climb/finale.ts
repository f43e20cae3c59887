import { clamp } from '../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Monster } from './monster.ts';
import type { MonsterRules, Range } from './rules/climb-rules.ts';
import type { ClimbWorld } from './world.ts';

/** The top of a chapter, where its boss attacks until the hopper has climbed past. */
export class Finale {
  readonly boss: Monster;
  isUnhurt = true;
  /** How much of it has been climbed, from 0 to 1. */
  share = 0;
  ticks = 0;

  constructor(
    world: ClimbWorld,
    boss: MonsterRules,
    readonly heights: Range,
  ) {
    this.boss = world.spawn(boss, { x: PAGE_WIDTH / 2, y: world.cameraY + PAGE_HEIGHT + boss.height });
  }

  follow(height: number): void {
    const { min, max } = this.heights;
    this.ticks++;
    this.share = clamp((height - min) / (max - min), this.share, 1);
  }

  /** Takes the boss away, and its attacks with it. */
  end({ attacks }: ClimbWorld): void {
    this.boss.gone = true;
    for (const attack of attacks) attack.gone ||= attack.rules.enemy === this.boss.variant;
  }
}
