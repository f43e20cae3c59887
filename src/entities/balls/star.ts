import { Entity } from '../../engine/sim/entity.ts';
import type { Random } from '../../engine/sim/random.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { SpillRules } from './rules/ball-rules.ts';

/** 'hanging' ones wait on a climb. A spilled one falls, rests on the floor and sinks, unless it flies 'homing' to the player. */
export type StarState = 'hanging' | 'falling' | 'resting' | 'sinking' | 'homing';

/** What a star's move depends on, looked up once for all of them. */
interface StarScene {
  readonly rules: SpillRules;
  /** Asked only as a star comes down to it. */
  readonly world: { readonly floor: readonly Pick<Entity, 'left' | 'right'>[] };
  /** Of a star that lies on the floor. */
  readonly restY: number;
  /** Where a homing one flies to. */
  readonly homeX: number;
  readonly homeY: number;
}

export class Star extends Entity {
  readonly kind = 'star';
  // Pixels a tick.
  velocityX = 0;
  velocityY = 0;
  fallSpeed = 0;
  restTicksLeft = 0;

  constructor(
    id: number,
    { x, y }: Vec,
    size: number,
    public variant: StarState,
    /** How many stars it counts for. A hanging one takes the multiplier as it is caught. */
    public worth: number,
  ) {
    super(id, x, y, size, size);
  }

  /** It runs for hundreds of stars a tick, so it avoids the helpers that all entities share, which are slower. */
  move(scene: StarScene): void {
    this.previousX = this.x;
    this.previousY = this.y;
    if (this.variant === 'falling') this.fall(scene);
    else if (this.variant === 'resting' && --this.restTicksLeft <= 0) this.variant = 'sinking';
    else if (this.variant === 'sinking') this.y -= this.fallSpeed;
    else if (this.variant === 'homing') this.home(scene);
  }

  private home({ rules, homeX, homeY }: StarScene): void {
    const across = homeX - this.x;
    const up = homeY - this.y;
    const share = Math.min(1, perTick(rules.homingSpeed) / Math.sqrt(across * across + up * up));
    this.x += across * share;
    this.y += up * share;
  }

  private fall(scene: StarScene): void {
    const { drag, size } = scene.rules;
    this.velocityX -= this.velocityX * drag;
    this.velocityY -= (this.velocityY + this.fallSpeed) * drag;
    this.x = clamp(this.x + this.velocityX, size / 2, PAGE_WIDTH - size / 2);
    this.y += this.velocityY;
    if (this.y <= scene.restY && this.previousY >= scene.restY) this.land(scene);
  }

  /** Apart from `fall`, as a function that holds a closure allocates at every call. */
  private land({ rules, world, restY }: StarScene): void {
    if (!world.floor.some(({ left, right }) => this.right > left && this.left < right)) return;
    this.y = restY;
    this.variant = 'resting';
    this.restTicksLeft = rules.restTicks;
  }
}

/** Throws out stars that are together worth `worth`, and adds them to `stars`. */
export function spillStars(
  stars: Star[],
  at: Vec,
  worth: number,
  { rules, random, nextId }: { rules: SpillRules; random: Random; nextId: () => number },
): void {
  let worthLeft = Math.round(worth);
  const room = rules.maxCount - stars.length;
  const newest = stars.at(-1);
  if (room <= 0 && newest) newest.worth += worthLeft;
  const burst = perTick(rules.burstSpeed);
  for (let count = Math.min(worthLeft, rules.mostPerSpill, room); count > 0; count--) {
    const star = new Star(nextId(), at, rules.size, 'falling', Math.floor(worthLeft / count));
    worthLeft -= star.worth;
    star.velocityX = random.between(-burst, burst);
    star.velocityY = random.between(-burst, burst / 2);
    star.fallSpeed = perTick(random.between(rules.fallSpeed.min, rules.fallSpeed.max));
    stars.push(star);
  }
}
