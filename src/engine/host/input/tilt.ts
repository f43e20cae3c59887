import { Signal } from '../signal.ts';

/** 'silent' until the first reading, which never comes without a sensor or without HTTPS. */
export type TiltState = 'off' | 'refused' | 'silent' | 'reading';

const RADIANS = Math.PI / 180;

/** How far the screen's right edge is below its left, in degrees, however the device is held. */
export function rollOf(beta: number, gamma: number, screenAngle: number): number {
  const [pitch, roll, turn] = [beta * RADIANS, gamma * RADIANS, screenAngle * RADIANS];
  return (
    Math.asin(Math.cos(pitch) * Math.sin(roll) * Math.cos(turn) + Math.sin(pitch) * Math.sin(turn)) / RADIANS
  );
}

/**
 * The screen's turn from the sensor's axes. An iPad's `screen.orientation` counts from landscape (WebKit pull
 * 10803), while its sensor and the older `window.orientation` count from portrait.
 */
const turnOfScreen = (): number =>
  (window as { orientation?: number }).orientation ?? screen.orientation.angle;

/** The motion sensor. It runs only between `start` and `stop`. */
export class Tilt {
  state: TiltState = 'off';
  /** As `rollOf` gives it. Undefined without a reading. */
  roll: number | undefined;
  readonly stateChanged = new Signal();

  /** Call it from a tap: an iPhone asks the player first. */
  async start(): Promise<void> {
    if (this.state === 'reading') return;
    const sensor = window.DeviceOrientationEvent as { requestPermission?: () => Promise<string> } | undefined;
    if (this.state === 'off') this.enter('silent');
    window.addEventListener('deviceorientation', this.read);
    const answer = await sensor?.requestPermission?.().catch(() => 'denied');
    if (answer === 'denied' && this.state === 'silent') this.enter('refused');
    else if (answer === 'granted' && this.state === 'refused') this.enter('silent');
  }

  stop(): void {
    window.removeEventListener('deviceorientation', this.read);
    this.roll = undefined;
    this.enter('off');
  }

  private readonly read = ({ beta, gamma }: DeviceOrientationEvent): void => {
    if (beta === null || gamma === null) return;
    this.roll = rollOf(beta, gamma, turnOfScreen());
    this.enter('reading');
  };

  private enter(state: TiltState): void {
    if (state === this.state) return;
    this.state = state;
    this.stateChanged.send();
  }
}
