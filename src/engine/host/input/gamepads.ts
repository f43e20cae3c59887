import type { Vec } from '../../sim/vec.ts';
import type { Keyboard } from './keyboard.ts';
import { PadReader } from './pad-reader.ts';

/** By their place in the standard layout. */
const BUTTONS = {
  PadA: 0,
  PadB: 1,
  PadX: 2,
  PadTrigger: 7,
  PadStart: 9,
  PadUp: 12,
  PadDown: 13,
  PadLeft: 14,
  PadRight: 15,
};
const BUTTON_CODES = Object.entries(BUTTONS);
/** The left stick as four keys, for menus: an axis and a sign each. */
const STICK_CODES = [
  ['StickLeft', 0, -1],
  ['StickRight', 0, 1],
  ['StickUp', 1, -1],
  ['StickDown', 1, 1],
] as const;
/** A stick counts as pushed past the first, and stays so down to the second, so that it does not chatter. */
const PUSH = { down: 0.5, up: 0.2 };
const AIM_DEAD_ZONE = 0.4;

/** Gamepads. Their buttons reach the game as keys whose codes begin with `Pad` or `Stick`. */
export class Gamepads {
  private pads: PadReader[] = [];
  private readonly down = new Set<string>();
  private isPlugged = false;

  constructor(private readonly keyboard: Keyboard) {
    window.addEventListener('gamepadconnected', () => (this.isPlugged = true));
  }

  /** Call once a frame: a pad sends no events of its own. */
  poll(): void {
    if (!this.isPlugged) return;
    this.pads = connectedPads().map((pad) => {
      const known = this.pads.find((reader) => reader.pad.index === pad.index && reader.pad.id === pad.id);
      known?.update(pad);
      return known ?? new PadReader(pad);
    });
    for (const [code, index] of BUTTON_CODES) {
      const isDown = this.pads.some((pad) => pad.isPressed(index));
      this.report(code, isDown);
    }
    for (const [code, axis, sign] of STICK_CODES) {
      const threshold = this.down.has(code) ? PUSH.up : PUSH.down;
      const isDown = this.pads.some((pad) => pad.axis(axis) * sign > threshold);
      this.report(code, isDown);
    }
  }

  /** The left sticks of all pads together, from -1 to 1. */
  get steer(): number {
    let sum = 0;
    for (const pad of this.pads) sum += pad.axis(0);
    return sum;
  }

  /** One pad's left stick and d-pad, for a game of two players. */
  steerOf(player: number): number {
    const pad = this.pads[player];
    if (!pad) return 0;
    return pad.axis(0) + Number(pad.isPressed(15)) - Number(pad.isPressed(14));
  }

  isHeldBy(player: number, code: keyof typeof BUTTONS): boolean {
    return this.pads[player]?.isPressed(BUTTONS[code]) ?? false;
  }

  /** Where a right stick points, with y up. */
  get aim(): Vec | undefined {
    for (const pad of this.pads) {
      const [x, y] = [pad.axis(2), pad.axis(3)];
      if (Math.hypot(x, y) > AIM_DEAD_ZONE) return { x, y: -y };
    }
    return undefined;
  }

  rumble(duration: number): void {
    for (const { pad } of this.pads) {
      // Many pads and browsers have no motor, whatever the types say.
      const motor = pad.vibrationActuator as GamepadHapticActuator | null | undefined;
      motor?.playEffect('dual-rumble', { duration, strongMagnitude: 0.6 }).catch(() => undefined);
    }
  }

  private report(code: string, isDown: boolean): void {
    if (isDown === this.down.has(code)) return;
    if (isDown) {
      this.down.add(code);
      this.keyboard.press({ code, key: code });
    } else {
      this.down.delete(code);
      this.keyboard.release(code);
    }
  }
}

export const isPadCode = (code: string): boolean => /^(Pad|Stick)/.test(code);

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A host page's permissions policy can forbid them.
    return [];
  }
}
