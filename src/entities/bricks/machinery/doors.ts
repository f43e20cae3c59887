// Switches, and the doors that they work.
import { boundsMeet } from '../../../engine/sim/collision/bounds.ts';
import { overlaps, type Shape } from '../../../engine/sim/collision/core.ts';
import { Entity } from '../../../engine/sim/entity.ts';
import { secondsToTicks } from '../../../engine/sim/units.ts';
import type { Solid } from '../../balls/ball-world.ts';
import type { BrickColour } from '../../balls/kinds.ts';
import type { Field } from '../field.ts';
import type { Door, Switch } from '../levels/devices.ts';
import type { Track } from '../levels/track.ts';
import type { DoorNews, MachineryEvent } from './events.ts';
import { Mover } from './mover.ts';

export class DoorSwitch extends Mover {
  override readonly variant: BrickColour;
  /** Infinity if it stays on for good. */
  readonly totalTicks: number;
  /** 0 while it is off. */
  ticksLeft = 0;

  constructor(id: number, { colour, seconds }: Switch, drawn: Shape, track: Track) {
    super(id, 'switch', drawn, track);
    this.variant = colour;
    this.totalTicks = secondsToTicks(seconds ?? Infinity);
  }

  get isOn(): boolean {
    return this.ticksLeft > 0;
  }

  /** A hit while it is on winds it up again. */
  press(field: Field): void {
    if (!this.isOn) report(field, 'switched-on', this);
    this.ticksLeft = this.totalTicks;
  }

  runDown(field: Field): void {
    if (this.isOn && --this.ticksLeft === 0) report(field, 'switched-off', this);
  }
}

export class Doorway extends Entity implements Solid {
  readonly kind = 'door';
  readonly surface = 'obstacle';
  readonly variant: BrickColour;
  isOpen: boolean;
  /** It is open for this long, whatever its switches say. */
  ajarTicks = 0;
  /** Only then can it have shut a ball in. */
  hasShut = false;

  constructor(
    id: number,
    readonly door: Door,
    readonly shape: Shape,
  ) {
    const { left, right, bottom, top } = shape.bounds;
    super(id, (left + right) / 2, (bottom + top) / 2, right - left, top - bottom);
    this.variant = door.colour;
    this.isOpen = door.open ?? false;
  }

  blocks(): boolean {
    return !this.isOpen;
  }

  /** It waits to shut until no ball is in the doorway. */
  follow(switches: readonly DoorSwitch[], field: Field): void {
    const isSwitched = switches.some(({ variant, isOn }) => isOn && variant === this.variant);
    const isAjar = this.ajarTicks > 0;
    if (isAjar) this.ajarTicks--;
    const shouldOpen = isAjar || isSwitched !== (this.door.open ?? false);
    if (shouldOpen === this.isOpen) return;
    if (this.isOpen && field.balls.some((ball) => boundsMeet(ball, this) && overlaps(ball.shape, this.shape)))
      return;
    this.isOpen = shouldOpen;
    this.hasShut ||= !shouldOpen;
    report(field, shouldOpen ? 'door-opened' : 'door-shut', this);
  }
}

function report(field: Field, type: DoorNews, { id, variant, x, y }: DoorSwitch | Doorway): void {
  field.emit({ type, id, colour: variant, x, y } as MachineryEvent);
}
