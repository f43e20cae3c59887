import { freeGone } from '../../../engine/sim/entity.ts';
import { lerp } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { mustBreak } from '../../balls/kinds.ts';
import type { BrickGrid } from '../../balls/wall/brick-grid.ts';
import type { Brick } from '../../balls/wall/brick.ts';
import type { Field } from '../field.ts';
import type { FinaleRules } from './pace-rules.ts';
import { Rocket } from './rocket.ts';

/**
 * The last of a level. A beam stands on the paddle, and rockets go up to the bricks in it. The beam widens, so the
 * end comes soon for anyone, and sooner for a player who sweeps it over the bricks.
 */
export class Finale {
  readonly rockets: Rocket[] = [];
  /** Since it began; 0 until then. */
  ticks = 0;
  /** Keeps it from beginning. */
  isHeld = false;
  private readonly lastBricks: number;
  /** The most bricks that have stood since it began, which sets the rate of fire. */
  private mostBricks = 0;
  /** The rockets that are ready. */
  private loaded = 0;

  constructor(
    private readonly field: Field,
    private readonly rules: FinaleRules,
    private readonly grid: BrickGrid,
  ) {
    this.lastBricks = Math.min(Math.ceil(grid.remaining * rules.share), grid.remaining - 1);
  }

  get hasBegun(): boolean {
    return this.ticks > 0;
  }

  /** How far the beam reaches to each side of the paddle's middle. It widens slowly at first. */
  get reach(): number {
    const share = Math.min(1, this.ticks / this.rules.openTicks);
    return lerp(this.rules.reach, PAGE_WIDTH, share * share * share * share);
  }

  /** The bricks within `reach` of `x` that no rocket is bound for, nearest first. */
  unclaimed(x: number, reach = Infinity): Brick[] {
    const claimed = new Set(this.rockets.map(({ target }) => target));
    const aside = (brick: Brick): number => Math.abs(brick.x - x) - brick.width / 2;
    return this.grid.bricks
      .filter((brick) => mustBreak(brick.variant) && aside(brick) <= reach && !claimed.has(brick))
      .sort((a, b) => aside(a) - aside(b));
  }

  tick(): void {
    const { field, grid, rules } = this;
    if (!this.hasBegun && (this.isHeld || grid.remaining > this.lastBricks)) return;
    const { x, y } = field.paddle;
    if (++this.ticks === 1 && grid.remaining > 0) field.emit({ type: 'finale-began', x, y });
    field.effects.apply(rules.floor, field);
    for (const rocket of this.rockets) rocket.fly(field);
    freeGone(this.rockets);
    if (this.ticks > rules.fuseTicks) this.fire();
  }

  private fire(): void {
    const { field, grid, rules } = this;
    this.mostBricks = Math.max(this.mostBricks, grid.remaining);
    const rate = Math.max(this.mostBricks / rules.volleyTicks, 1 / rules.reloadTicks);
    this.loaded = Math.min(this.loaded, 1) + rate;
    if (this.loaded < 1) return;
    const { x, top: y } = field.paddle;
    for (const brick of this.unclaimed(x, this.reach).slice(0, Math.floor(this.loaded))) {
      const rocket = new Rocket(field.nextId(), { x, y }, brick, rules.rocket);
      this.rockets.push(rocket);
      this.loaded--;
      field.emit({ type: 'rocket-fired', id: rocket.id, x, y });
    }
  }
}
