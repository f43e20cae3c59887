// The bot that a lone player meets. It tries nothing out on copies of the game, so a tick costs next to nothing.
import type { Command } from '../../../../engine/sim/command.ts';
import type { Entity } from '../../../../engine/sim/entity.ts';
import { Random } from '../../../../engine/sim/random.ts';
import { wrappedOffset } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { Hand, misjudge } from '../../bot/hand.ts';
import { listTargets, ticksUntil, type Target } from '../../bot/targets.ts';
import type { Hopper } from '../../hopper.ts';
import type { PrankKind } from '../kinds.ts';
import type { Prank } from '../prank.ts';
import type { Round } from '../round.ts';
import { across } from '../touches.ts';
import type { Temper } from './tempers.ts';

/** It counts on this share of its top speed. */
const PACE = 0.75;
/** It dives from no further than this beside a step's middle, and no nearer than this above it, in pixels. */
const DIVE = { aside: 36, above: 40 };

/** One hopper's player for one round. */
export class Rival {
  private readonly random: Random;
  private readonly hand: Hand;
  /** By id: whether it will answer each prank or attack. */
  private readonly noticed = new Map<number, boolean>();
  private target: Target | undefined;
  /** What it has in mind for this jump. */
  private whim = { error: 0, isAmbitious: true, isGreedy: false, wantsDive: false };
  private lastRiseLeft = 0;
  /** Ticks since its steering was swapped or put right, until it has caught on. */
  private confusedTicks = 0;
  private steersBackward = false;

  constructor(
    private readonly round: Round,
    private readonly hopper: Hopper,
    private readonly temper: Temper,
  ) {
    this.random = new Random(~round.climb.seed + hopper.player);
    this.hand = new Hand(hopper, temper.hand);
  }

  next(): Command {
    const { hopper, hand, round, temper } = this;
    // It allows for wind, currents and skids as it feels them.
    const x = hand.expectedX(hopper.velocityX - hopper.steerVelocity);
    this.keepTarget(x);
    const goal = this.answerAt(x) ?? this.balloonFrom(x) ?? this.landingX ?? x;
    const { steer = 0, use } = hand.delay({ steer: hand.steerToward(x, goal), use: this.shouldDive(x) });
    const { ticksLeft = Infinity } = round.held[hopper.player] ?? {};
    const fire = round.rules.balloons.holdTicks - ticksLeft >= temper.reactionTicks;
    return { steer: this.bearing() * steer, use, fire };
  }

  private get landingX(): number | undefined {
    return this.target && this.target.entity.x + this.whim.error;
  }

  /** -1 while it believes that left and right are swapped. */
  private bearing(): number {
    const isDizzy = this.hopper.effects.has('dizzy');
    this.confusedTicks = isDizzy === this.steersBackward ? 0 : this.confusedTicks + 1;
    if (this.confusedTicks > (isDizzy ? this.temper.reactionTicks : this.temper.hand.delayTicks))
      this.steersBackward = isDizzy;
    return this.steersBackward ? -1 : 1;
  }

  private keepTarget(x: number): void {
    const { hopper, random, temper, target } = this;
    const wasLaunched = hopper.riseLeft > this.lastRiseLeft;
    this.lastRiseLeft = hopper.riseLeft;
    if (wasLaunched) {
      this.whim = {
        error: misjudge(random, temper.hand.placeError),
        isAmbitious: random.chance(temper.ambition),
        isGreedy: random.chance(temper.greed),
        wantsDive: random.chance(temper.diving),
      };
    }
    const isLost = !target || target.feet > hopper.bottom + hopper.riseLeft || this.isDoomed(target);
    if (!wasLaunched && !isLost) return;
    const inReach = listTargets(this.round.climb, hopper).filter(
      (one) => !this.isDoomed(one) && across(x, one.entity.x) - one.entity.width / 2 <= this.wayBefore(one),
    );
    const [best] = inReach;
    const modest = inReach.find(({ feet }) => feet > hopper.bottom && feet < (best?.feet ?? 0));
    this.target = this.whim.isAmbitious ? best : (modest ?? best);
  }

  private isDoomed({ entity }: Target): boolean {
    return entity.gone || (this.threat('scissors')?.marked.some((step) => step === entity) ?? false);
  }

  /** How far sideways it can go before it is down at `target`. */
  private wayBefore({ feet }: Target): number {
    const { hopper, temper } = this;
    return Math.max(0, ticksUntil(hopper, feet) - temper.hand.delayTicks) * hopper.rules.steerSpeed * PACE;
  }

  /** Whether there is time to go from `x` by way of `detour`, and still land. */
  private canPass(x: number, detour: number): boolean {
    const { target, hopper } = this;
    if (!target) return false;
    return across(x, detour) + across(detour, target.entity.x) <= this.wayBefore(target) + hopper.width;
  }

  private balloonFrom(x: number): number | undefined {
    const { hopper, round } = this;
    if (!this.whim.isGreedy || round.held[hopper.player]) return undefined;
    return round.balloons.find(
      (balloon) =>
        balloon.bottom < hopper.top + hopper.riseLeft &&
        balloon.top > hopper.bottom - hopper.height &&
        this.canPass(x, balloon.x),
    )?.x;
  }

  /** A weight that has taken aim, or else whatever the world is about to drop on it. */
  private get overhead(): Entity | undefined {
    const { hopper, round } = this;
    const weight = this.threat('weight');
    if (weight && weight.bottom > hopper.y && weight.ticks > weight.rules.warningTicks / 2) return weight;
    return round.climb.attacks.find(
      ({ id, y }) => y > hopper.y && y < hopper.top + hopper.jump.height && this.notices(id),
    );
  }

  /** Where to be, to get out from under something or to pass a bomb on. */
  private answerAt(x: number): number | undefined {
    const { hopper, overhead } = this;
    if (overhead) {
      const clear = (overhead.width + hopper.width) / 2;
      const offset = wrappedOffset(overhead.x, this.landingX ?? x, PAGE_WIDTH);
      if (Math.abs(offset) < clear) return overhead.x + (offset < 0 ? -clear : clear);
    }
    const other = this.threat('bomb')?.thrower;
    const isNear = other && Math.abs(other.y - hopper.y) < hopper.jump.height;
    return isNear && this.canPass(x, other.x) ? other.x : undefined;
  }

  private shouldDive(x: number): boolean {
    const { hopper, target } = this;
    if (!target || hopper.isDiving || !(this.whim.wantsDive || this.threat('whirl'))) return false;
    // By the time that its hand has pressed.
    const feet =
      hopper.bottom + Math.min(hopper.riseLeft, (hopper.velocityY * this.temper.hand.delayTicks) / 2);
    const isOverStep = Math.max(across(x, target.entity.x), across(hopper.x, target.entity.x)) < DIVE.aside;
    return isOverStep && hopper.state === 'rising' && feet > target.feet + DIVE.above;
  }

  /** A prank of that kind which is meant for it, and which it has seen. */
  private threat(kind: PrankKind): Prank | undefined {
    const { hopper, round, temper } = this;
    const prank = round.pranks.find(({ variant, victim }) => variant === kind && victim === hopper);
    return prank && prank.ticks - prank.passedAt >= temper.reactionTicks && this.notices(prank.id)
      ? prank
      : undefined;
  }

  private notices(id: number): boolean {
    const isNoticed = this.noticed.get(id) ?? this.random.chance(this.temper.alertness);
    this.noticed.set(id, isNoticed);
    return isNoticed;
  }
}
