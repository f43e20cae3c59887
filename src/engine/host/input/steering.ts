import { clamp } from '../../sim/scalar.ts';

// A replay stores this very ramp as a single number, which is what keeps a keyboard run's link short.
const RAMP_START = 0.25;
const RAMP_TICKS = 16;

/** Two buttons as a steer that builds while one is held, so that a tap is a small step. */
export class ButtonSteering {
  private direction = 0;
  private heldTicks = 0;
  private hadBoth = false;

  /** Call once a tick. With both buttons down, the later one wins. */
  next(left: boolean, right: boolean): number {
    const hasBoth = left && right;
    let direction = Number(right) - Number(left);
    if (hasBoth) direction = this.hadBoth ? this.direction : -this.direction;
    this.hadBoth = hasBoth;
    this.heldTicks = direction === this.direction ? this.heldTicks + 1 : 0;
    this.direction = direction;
    return direction * Math.min(1, RAMP_START + ((1 - RAMP_START) * this.heldTicks) / RAMP_TICKS);
  }
}

/** A finger can outrun what it steers. Past this many ticks of lag, the rest is forgotten. */
const MAX_LAG_TICKS = 30;

/** A drag as the steer that moves something by the dragged distance, as fast as it can go. */
export class DragSteering {
  private owed = 0;

  /** `fullSpeed` is in pixels a tick. */
  constructor(private readonly fullSpeed: number) {}

  drag(pixels: number): void {
    // A turn takes effect at once, not after the lag is worked off.
    const kept = pixels * this.owed < 0 && Math.abs(pixels) > 2 ? 0 : this.owed;
    this.owed = clamp(kept + pixels, -MAX_LAG_TICKS * this.fullSpeed, MAX_LAG_TICKS * this.fullSpeed);
  }

  /** Call once a tick. */
  next(): number {
    const step = clamp(this.owed, -this.fullSpeed, this.fullSpeed);
    this.owed -= step;
    return step / this.fullSpeed;
  }
}

/** In degrees. No hand holds a phone quite still. */
const TILT = { deadZone: 1.2, full: 22 };

/** A roll away from level, in degrees, as a steer. */
export const tiltSteer = (degrees: number): number =>
  Math.sign(degrees) * clamp((Math.abs(degrees) - TILT.deadZone) / (TILT.full - TILT.deadZone), 0, 1);
