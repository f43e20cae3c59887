import { Signal } from '../signal.ts';
import { Gamepads, isPadCode } from './gamepads.ts';
import { Keyboard } from './keyboard.ts';
import { Pointers } from './pointers.ts';
import { Tilt } from './tilt.ts';

/** 'keyboard' takes in the mouse. */
export type Device = 'keyboard' | 'touch' | 'gamepad';

/** Every input device, and which of them the player used last. */
export class Input {
  readonly keyboard = new Keyboard();
  readonly gamepads = new Gamepads(this.keyboard);
  readonly tilt = new Tilt();
  readonly pointers: Pointers;
  readonly deviceChanged = new Signal();
  private readonly isTouchFirst = matchMedia('(pointer: coarse)').matches;
  device: Device = this.isTouchFirst ? 'touch' : 'keyboard';

  constructor(surface: HTMLElement) {
    this.pointers = new Pointers(surface);
    const early = { capture: true };
    this.keyboard.onPress(({ code }) => this.use(isPadCode(code) ? 'gamepad' : 'keyboard'));
    window.addEventListener(
      'pointerdown',
      (e) => this.use(e.pointerType === 'mouse' ? 'keyboard' : 'touch'),
      early,
    );
  }

  /** On a phone, unless a gamepad is in use; on a laptop with a touch screen, while that is in use. */
  get wantsTouchButtons(): boolean {
    return this.device === 'touch' || (this.isTouchFirst && this.device !== 'gamepad');
  }

  private use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.deviceChanged.send();
  }
}
