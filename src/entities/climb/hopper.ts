import { Entity } from '../../engine/sim/entity.ts';
import { wrap } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { HopperState, ItemKind, MonsterKind } from './kinds.ts';
import type { HopperRules, ItemRules, Rise } from './rules/climb-rules.ts';

/** The player's character. It knows how it wants to move; what it meets is in `move-hopper.ts`. */
export class Hopper extends Entity {
  readonly kind = 'hopper';
  state: HopperState = 'rising';
  hearts: number;
  /** The monster that took its last heart. */
  beatenBy: MonsterKind | null = null;
  /** Pixels moved in the last tick, whatever the wrap did to `x`. */
  velocityX = 0;
  velocityY = 0;
  reloadTicksLeft = 0;
  private item: ItemRules | null = null;
  private riseTicksDone = 0;

  constructor(
    id: number,
    readonly player: number,
    readonly rules: HopperRules,
    feet: Vec,
  ) {
    super(id, feet.x, feet.y + rules.height / 2, rules.width, rules.height);
    this.hearts = rules.hearts;
  }

  get variant(): HopperState {
    return this.state;
  }

  get boost(): ItemKind | null {
    return this.item?.variant ?? null;
  }

  get flying(): boolean {
    return this.item?.flies ?? false;
  }

  /** How much higher it will get before it falls. */
  get riseLeft(): number {
    return this.ascending ? this.rise.speed * (this.rise.ticks - this.riseTicksDone) : 0;
  }

  private get ascending(): boolean {
    return this.state === 'rising' || this.state === 'boosted';
  }

  private get rise(): Rise {
    return this.item?.rise ?? this.rules.jump;
  }

  /** This tick's motion, if it meets nothing. */
  intendedMove(steer: number): Vec {
    return { x: steer * this.rules.steerSpeed, y: this.ascending ? this.rise.speed : -this.rules.fallSpeed };
  }

  /** Starts a jump, or the boost of `item`, from the next tick. */
  launch(item: ItemRules | null = null): void {
    this.state = item ? 'boosted' : 'rising';
    this.item = item;
    this.riseTicksDone = 0;
  }

  /** Counts a whole tick of vertical motion. Every rise ends in falling. */
  spendRise(): void {
    if (!this.ascending || ++this.riseTicksDone < this.rise.ticks) return;
    this.state = 'falling';
    this.item = null;
  }

  /** `previousX` wraps along with `x`, so that the path between them never crosses the page. */
  finishMove(sideways: number): void {
    this.velocityX = sideways;
    this.velocityY = this.y - this.previousY;
    this.x = wrap(this.previousX + sideways, PAGE_WIDTH);
    this.previousX = this.x - sideways;
  }

  lose(): void {
    this.state = 'game-over';
    this.item = null;
  }
}
