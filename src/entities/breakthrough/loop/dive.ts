import { perTick } from '../../../engine/sim/units.ts';
import type { ClimbEvent, Platform } from '../../climb/index.ts';
import type { DiveRules } from '../rules/loop-rules.ts';
import type { BreakthroughWorld } from '../world.ts';

export interface Crack {
  readonly platform: Platform;
  ticksLeft: number;
}

/** The dive, the quick bounce after it, and what a bounce costs if it meets no ball. */
export class Dive {
  /** A header while 'bouncing' is a smash. */
  state: 'ready' | 'diving' | 'bouncing' = 'ready';
  /** The platforms that one more missed dive would burst. */
  cracks: Crack[] = [];
  private wasPressed = false;
  private hasSmashed = false;
  /** What the bounce began on. */
  private platform: Platform | undefined;

  constructor(private readonly world: BreakthroughWorld) {}

  /** Call it before the hopper moves. Holding the control is one press. */
  press(isPressed: boolean): void {
    const { world } = this;
    const { arena, hopper, rules } = world;
    const isNew = isPressed && !this.wasPressed;
    this.wasPressed = isPressed;
    const isFree = arena.phase === 'ahead' || arena.phase === 'fighting';
    if (!rules.dive || !isNew || !isFree || hopper.isDiving || hopper.boost) return;
    if (this.state === 'bouncing') this.endBounce(rules.dive);
    this.state = 'diving';
    hopper.dive(perTick(rules.dive.speed));
    world.emit({ type: 'dived', x: hopper.x, y: hopper.y });
    world.kit.notify('dived', world);
  }

  /** Call it after the hopper has moved, with the climb's events. */
  follow(events: readonly ClimbEvent[]): void {
    const { arena, hopper, rules } = this.world;
    if (!rules.dive) return;
    if (this.cracks.length > 0)
      this.cracks = this.cracks.filter((crack) => --crack.ticksLeft > 0 && !crack.platform.gone);
    if (this.state === 'bouncing' && (hopper.state !== 'rising' || arena.phase === 'leaving'))
      this.endBounce(rules.dive);
    if (this.state !== 'diving' || hopper.isDiving) return;
    const landing = events.find((event) => event.type === 'landed');
    // A spring, a stomp, the ink or a draught ends a dive too, with a rise of its own.
    if (landing) this.bounce(rules.dive, landing.id);
    else this.state = 'ready';
  }

  /** Call it at a header. Returns whether that is a smash. */
  smash(): boolean {
    this.hasSmashed = this.state === 'bouncing';
    return this.hasSmashed;
  }

  /** The bounce under way is no miss, even if it meets no ball. */
  excuse(): void {
    this.hasSmashed = true;
  }

  private bounce({ bounce }: DiveRules, platformId: number): void {
    const { world } = this;
    const { climb, hopper } = world;
    this.state = 'bouncing';
    this.hasSmashed = false;
    this.platform = climb.platforms.find(({ id }) => id === platformId);
    hopper.toss(bounce);
    world.emit({ type: 'dive-landed', x: hopper.x, y: hopper.y });
    world.kit.notify('diveLanded', world);
  }

  /** A miss is free where there is no ball to meet, or nothing to break. */
  private endBounce({ missCost, missFlood, crackTicks, burstTicks }: DiveRules): void {
    const { platform, world } = this;
    this.state = 'ready';
    if (this.hasSmashed || world.arena.phase !== 'fighting' || world.arena.barrier.isBare) return;
    const { x, y } = platform ?? world.hopper;
    world.emit({ type: 'dive-missed', x, y });
    world.combo.add(-missCost);
    world.ink.y += missFlood;
    if (platform && this.cracks.some((crack) => crack.platform === platform))
      world.burst(platform, burstTicks);
    else if (platform) this.cracks.push({ platform, ticksLeft: crackTicks });
    world.kit.notify('diveMissed', world);
  }
}
