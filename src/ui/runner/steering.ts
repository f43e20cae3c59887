import { ButtonSteering, DragSteering, tiltSteer } from '../../engine/host/input/steering.ts';
import type { RunInput } from './run-input.ts';

/** Each goes this much further than the finger, so that a thumb can span the page. */
export const DRAG_GAIN = { hopper: 1.6, paddle: 1.35 };

/** One player's steering by keys, on-screen buttons, stick and tilt. */
export class HeldSteering {
  private readonly buttons = new ButtonSteering();

  constructor(private readonly input: RunInput) {}

  /** Call once a tick. */
  next(): number {
    const { input } = this;
    const held = this.buttons.next(input.isDown('left'), input.isDown('right'));
    return held + input.gamepads.steer + tiltSteer(input.tiltDegrees);
  }
}

/** One hopper's steering by every device: those of `HeldSteering`, and drags. */
export class HopperSteering {
  private readonly held: HeldSteering;
  private readonly dragged: DragSteering;

  /** `fullSpeed` is in pixels a tick. */
  constructor(input: RunInput, fullSpeed: number) {
    this.held = new HeldSteering(input);
    this.dragged = new DragSteering(fullSpeed);
    input.dragged.listen(({ by }) => this.dragged.drag(by.x * DRAG_GAIN.hopper));
  }

  /** Call once a tick. */
  next(): number {
    return this.held.next() + this.dragged.next();
  }
}
