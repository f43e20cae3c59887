import { quantise, type Command } from '../../../engine/sim/command.ts';
import { freeGone, type Entity } from '../../../engine/sim/entity.ts';
import { isOver } from '../../../engine/sim/game.ts';
import { Random } from '../../../engine/sim/random.ts';
import { PAGE_HEIGHT } from '../../../engine/sim/units.ts';
import { ClimbGame } from '../climb-game.ts';
import type { Hopper } from '../hopper.ts';
import { onPage } from '../patrol.ts';
import type { ClimbRules } from '../rules/climb-rules.ts';
import type { Theme } from '../rules/theme.ts';
import { lendShoes } from './catch-up.ts';
import type { DuelRules, PrankRules } from './duel-rules.ts';
import type { DuelEvent } from './events.ts';
import { bounceOnHeads } from './head-bounce.ts';
import { jostle } from './jostle.ts';
import { Balloon, Prank } from './prank.ts';
import { touches } from './touches.ts';

/** Mixed into the seed, so that the round's stream differs from the climb's. */
const STREAM = 0x5eed_0013;
/** Higher than any round gets, so that it keeps to one theme. */
const CHAPTER_HEIGHT = 1_000_000;

const climbIn = ({ climb }: DuelRules, theme: Theme): ClimbRules =>
  Object.freeze({ ...climb, tour: { themes: [theme] as const, chapterHeight: CHAPTER_HEIGHT } });

/** One climb of a match, with all that the two can do to each other. */
export class Round {
  readonly climb: ClimbGame;
  readonly balloons: Balloon[] = [];
  readonly pranks: Prank[] = [];
  /** By player. */
  readonly held: ({ readonly prank: PrankRules; ticksLeft: number } | undefined)[] = [undefined, undefined];
  private readonly random: Random;
  /** Every prank comes once before any comes again. */
  private bag: PrankRules[] = [];
  private events: DuelEvent[] = [];

  constructor(
    readonly rules: DuelRules,
    theme: Theme,
    seed: number,
  ) {
    this.climb = new ClimbGame(climbIn(rules, theme), seed);
    this.random = new Random(seed ^ STREAM);
  }

  /** Pixels a tick. 0 until the ink rises. */
  get inkSpeed(): number {
    const { fromTick, speed, gain } = this.rules.ink;
    return this.climb.tick < fromTick ? 0 : speed + gain * (this.climb.tick - fromTick);
  }

  get props(): Entity[] {
    return [...this.balloons, ...this.pranks];
  }

  otherThan({ player }: Hopper): Hopper {
    return this.climb.hopperOf(1 - player);
  }

  emit(event: DuelEvent): void {
    this.events.push(event);
  }

  step(asked: readonly Command[]): DuelEvent[] {
    const { climb } = this;
    const commands = climb.hoppers.map(({ player, effects }) => {
      const { steer = 0, fire, use } = quantise(asked[player] ?? {});
      return { steer: effects.has('dizzy') ? -steer : steer, fire, use };
    });
    this.events = [...this.stepClimb(commands)];
    for (const prop of this.props) prop.beginTick();
    if (isOver(climb)) return this.events;

    bounceOnHeads(this);
    jostle(this);
    lendShoes(this);
    this.raiseInk();
    this.floatBalloons();
    for (const hopper of climb.hoppers) this.maybeThrow(hopper, commands[hopper.player]?.fire);
    for (const prank of this.pranks) {
      prank.ticks++;
      prank.rules.tick(prank, this);
    }
    freeGone(this.pranks);
    return [...this.events, ...climb.takeEvents()];
  }

  /** For a tick in which it is not stepped, so that nothing is drawn as moving. */
  holdStill(): void {
    this.climb.holdStill();
    for (const prop of this.props) prop.beginTick();
  }

  /** A coin decides who moves first, for when both reach a thing that takes one, such as a bubble. */
  private stepClimb(commands: readonly Command[]): readonly DuelEvent[] {
    const { climb } = this;
    const seated = climb.hoppers;
    const way = this.random.chance(0.5) ? 1 : -1;
    climb.hoppers = seated.toSorted((a, b) => way * (a.x - b.x));
    const events = climb.step(...commands);
    climb.hoppers = seated;
    return events;
  }

  private raiseInk(): void {
    const { climb } = this;
    if (climb.tick === this.rules.ink.fromTick) this.emit({ type: 'ink-rose' });
    climb.cameraY = Math.max(climb.cameraY, climb.previousCameraY + this.inkSpeed);
  }

  private floatBalloons(): void {
    const { tick, cameraY, hoppers } = this.climb;
    const { firstTick, periodTicks, speed, size, holdTicks } = this.rules.balloons;
    if (tick >= firstTick && (tick - firstTick) % periodTicks === 0) this.releaseBalloon();
    for (const balloon of this.balloons) {
      const { prank, variant, x } = balloon;
      balloon.y = cameraY - size + speed * ++balloon.ticks;
      // Two who touch it in one tick both get its prank, so that no seat is favoured.
      const takers = hoppers.filter((hopper) => !this.held[hopper.player] && touches(hopper, balloon));
      for (const { player } of takers) {
        this.held[player] = { prank, ticksLeft: holdTicks };
        this.emit({ type: 'prank-taken', player, variant, x, y: balloon.y });
      }
      balloon.gone = takers.length > 0 || balloon.bottom > cameraY + PAGE_HEIGHT;
    }
    freeGone(this.balloons);
  }

  private releaseBalloon(): void {
    const { climb, random, rules } = this;
    const { size } = rules.balloons;
    if (this.bag.length === 0) this.bag = random.shuffled(rules.pranks);
    const prank = this.bag.pop();
    const { min, max } = onPage(size);
    if (!prank) return;
    this.balloons.push(
      new Balloon(climb.nextId(), prank, random.integer(min, max), climb.cameraY - size, size),
    );
  }

  private maybeThrow(hopper: Hopper, isPressed = false): void {
    const { player, x, y } = hopper;
    const held = this.held[player];
    if (!held || (--held.ticksLeft > 0 && !isPressed)) return;
    const prank = new Prank(this.climb.nextId(), held.prank, hopper, this.otherThan(hopper));
    this.held[player] = undefined;
    this.pranks.push(prank);
    prank.rules.thrown?.(prank, this);
    this.emit({ type: 'prank-thrown', player, variant: prank.variant, x, y });
  }
}
