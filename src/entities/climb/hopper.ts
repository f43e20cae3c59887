import { Effects } from '../../engine/sim/effects.ts';
import { Entity } from '../../engine/sim/entity.ts';
import { approach, wrap } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { HopperEffect } from './effects/hopper-effect.ts';
import type { GameOverCause } from './events.ts';
import type { HopperState, ItemKind } from './kinds.ts';
import { heightAfter, type Rise } from './rise.ts';
import type { HopperRules, ItemRules, Motion } from './rules/climb-rules.ts';
import type { World } from './world.ts';

/** The share of a push that is left after a tick. */
const PUSH_KEPT = 63 / 64;

/** The player's character. Its own motion is here, and its collisions are in `move-hopper.ts`. */
export class Hopper extends Entity {
  readonly kind = 'hopper';
  readonly effects: Effects<Hopper, World, HopperEffect> = new Effects(this);
  state: HopperState = 'rising';
  hearts: number;
  maxHearts: number;
  /** What caught it, or took its last heart. */
  beatenBy: GameOverCause | null = null;
  /** Pixels moved in the last tick, not counting a wrap at the page's edge. */
  velocityX = 0;
  velocityY = 0;
  reloadTicksLeft = 0;
  /** The part of `velocityX` that is its own, without the wind. */
  steerVelocity = 0;
  motion: Motion;
  shots = Infinity;
  meter = 0;
  ticksSinceGain = 0;
  /** Holding the control is one dive. */
  wasDivePressed = false;
  /** Pixels a tick to the right, besides steering and wind. A push dies away, and a flow lasts for one tick. */
  pushSpeed = 0;
  flow = 0;
  /** Pixels a tick. 0 unless it is diving. */
  private diveSpeed = 0;
  private item: ItemRules | null = null;
  private rise: Rise;
  /** Since the rise, or the fall, began. */
  private ticksDone = 0;

  constructor(
    id: number,
    readonly player: number,
    readonly rules: HopperRules,
    feet: Vec,
  ) {
    super(id, feet.x, feet.y + rules.height / 2, rules.width, rules.height);
    this.hearts = this.maxHearts = rules.hearts;
    this.motion = rules;
    this.rise = rules.jump;
  }

  get variant(): HopperState {
    return this.state;
  }

  get boost(): ItemKind | null {
    return this.item?.variant ?? null;
  }

  get flying(): boolean {
    return this.item?.takenBy === 'body';
  }

  get isDiving(): boolean {
    return this.diveSpeed > 0;
  }

  get isUntouchable(): boolean {
    return this.flying || this.effects.running.some(({ effect }) => effect.guards === 'all');
  }

  /** The jump that a landing would start now. */
  get jump(): Rise {
    return this.effects.running.find(({ effect }) => effect.jump)?.effect.jump ?? this.motion.jump;
  }

  /** How much higher it will get before it falls. */
  get riseLeft(): number {
    return this.ascending ? this.rise.height - heightAfter(this.rise, this.ticksDone) : 0;
  }

  private get ascending(): boolean {
    return this.state === 'rising' || this.state === 'boosted';
  }

  steer(steer: number): void {
    const { steerGrip } = this.effects.running.find(({ effect }) => effect.steerGrip)?.effect ?? {};
    this.steerVelocity = approach(
      this.steerVelocity,
      steer * this.rules.steerSpeed,
      steerGrip ?? this.motion.steerGrip,
    );
  }

  /** This tick's motion, if it meets nothing. */
  intendedMove(wind: number): Vec {
    if (this.isDiving) return { x: 0, y: -this.diveSpeed };
    const { rise, ticksDone, motion } = this;
    const y = this.ascending
      ? heightAfter(rise, ticksDone + 1) - heightAfter(rise, ticksDone)
      : -Math.min(motion.gravity * (ticksDone + 0.5), motion.fallSpeed);
    return { x: this.steerVelocity + wind + this.pushSpeed + this.flow, y };
  }

  /** Starts a jump, or the boost of `item`, from the next tick. */
  launch(item: ItemRules | null = null): void {
    this.state = item ? 'boosted' : 'rising';
    this.item = item;
    this.rise = item?.rise ?? this.jump;
    this.ticksDone = this.diveSpeed = this.pushSpeed = 0;
  }

  /** Starts `rise` in place of whatever it was doing. */
  toss(rise: Rise): void {
    this.launch();
    this.rise = rise;
  }

  /** Throws it sideways at `speed` pixels a tick, which dies away or ends at its next launch. */
  push(speed: number): void {
    this.pushSpeed += speed;
  }

  /** Drops it straight down at `speed` pixels a tick, until it is next launched. */
  dive(speed: number): void {
    this.stall();
    this.diveSpeed = speed;
  }

  /** Ends any rise at once. */
  stall(): void {
    this.ticksDone = 0;
    this.state = 'falling';
    this.item = null;
  }

  /** Counts a whole tick of vertical motion. Every rise ends in falling. */
  spendRise(): void {
    if (++this.ticksDone >= this.rise.ticks && this.ascending) this.stall();
  }

  /** `previousX` wraps along with `x`, so that the path between them never crosses the page. */
  finishMove(sideways: number): void {
    this.pushSpeed *= PUSH_KEPT;
    this.flow = 0;
    this.velocityX = sideways;
    this.velocityY = this.y - this.previousY;
    this.x = wrap(this.previousX + sideways, PAGE_WIDTH);
    this.previousX = this.x - sideways;
  }

  /** Puts its top edge at `height`, and ends any rise. */
  stopUnder(height: number): void {
    this.y = height - this.height / 2;
    this.stall();
  }

  /** Moves it to `x`, and cancels its own sideways speed. */
  carryTo(x: number): void {
    this.steerVelocity = 0;
    this.x = x;
  }

  lose(): void {
    this.state = 'game-over';
    this.item = null;
  }
}
