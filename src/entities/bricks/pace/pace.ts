import type { Entity } from '../../../engine/sim/entity.ts';
import { mustBreak } from '../../balls/kinds.ts';
import type { BrickGrid } from '../../balls/wall/brick-grid.ts';
import type { StrikeResult } from '../../balls/wall/brick-wall.ts';
import type { Blow, Brick } from '../../balls/wall/brick.ts';
import type { Field } from '../field.ts';
import { hitsOf, type Level } from '../levels/level.ts';
import { Finale } from './finale.ts';
import { Gifts } from './gifts.ts';
import { Heat } from './heat.ts';
import type { PaceRules } from './pace-rules.ts';
import { Spill } from './spill.ts';
import { splash } from './splash.ts';

/** What makes a level gather speed, and end in a flood. */
export class Pace {
  readonly heat: Heat;
  readonly spill: Spill;
  readonly gifts: Gifts;
  readonly finale: Finale;
  /** From the last brick to the level's end. */
  private curtainTicks = 0;
  private readonly levelHits: number;

  constructor(
    private readonly field: Field,
    private readonly rules: PaceRules,
    level: Level,
    private readonly grid: BrickGrid,
  ) {
    this.heat = new Heat(field, rules.heat);
    this.spill = new Spill(field, rules.stars);
    this.gifts = new Gifts(field, rules.gifts);
    this.finale = new Finale(field, rules.finale, grid);
    this.levelHits = hitsOf(level);
  }

  /** Whether the last brick has fallen, and the level waits only for its stars to fly in. */
  get isClosing(): boolean {
    return this.curtainTicks > 0;
  }

  get entities(): Entity[] {
    return [...this.spill.stars, ...this.finale.rockets];
  }

  tick(isInFlight: boolean): void {
    this.finale.tick();
    if (isInFlight) this.gifts.tick();
    if (this.isClosing && --this.curtainTicks <= this.rules.finale.gatherTicks) this.spill.gather();
    this.spill.tick();
  }

  brickStruck(brick: Brick, { ball }: Blow, result: StrikeResult): void {
    const { field, rules } = this;
    const step = this.heat.now;
    const isWanted = mustBreak(brick.variant);
    if (result === 'broken') this.spill.throwOut(brick, step.stars);
    else if (result === 'weakened') this.spill.throwOut(brick, 1);
    if (result === 'broken' && isWanted && this.grid.remaining === 0 && !this.finale.isHeld) {
      this.curtainTicks = rules.finale.curtainTicks;
      this.spill.throwOut(brick, rules.finale.lastStars, rules.finale.lastBurstSpeed);
      field.emit({ type: 'last-brick', x: brick.x, y: brick.y });
    }
    // A splash off a wall brick reaches what is walled in.
    if (ball && step.splash && (result !== 'resisted' || !isWanted))
      splash(field, brick, step.splash, this.levelHits, ball.chain);
  }
}
