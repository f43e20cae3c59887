import type { Gamepads } from '../../engine/host/input/gamepads.ts';
import type { Keyboard } from '../../engine/host/input/keyboard.ts';
import type { Press } from '../../engine/host/input/pointers.ts';
import { TouchButtons } from '../../engine/host/input/touch-buttons.ts';
import { Signal } from '../../engine/host/signal.ts';
import { length, subtract, type Vec } from '../../engine/sim/vec.ts';
import { gainOf, type Action, type Keys } from '../../entities/progress/settings.ts';
import type { Needs } from '../shell/services.ts';
import { toPage } from '../layout.ts';
import type { Device } from '../../engine/host/input/input.ts';

/** CSS pixels that a mouse slips when the hand leaves it for the keys. */
const MOUSE_SLIP = 12;

/**
 * The devices as a run sees them: in page pixels with y up, without the presses that belong to
 * on-screen buttons, and silent while a menu is open.
 */
export class RunInput {
  readonly keyboard: Keyboard;
  readonly gamepads: Gamepads;
  readonly buttons: TouchButtons;
  /** A finger that started at `from` has moved `by`, at the player's sensitivity. */
  readonly dragged = new Signal<{ from: Vec; by: Vec }>();
  readonly tapped = new Signal<Vec>();
  /** With the number of the mouse button. */
  readonly clicked = new Signal<number>();
  /** Where the mouse is, once it has been moved or clicked during this run. */
  mouse: Vec | undefined;
  /** Whether a press, a tap or the start of a drag has come since the last tick. */
  hasNewPress = false;

  constructor(
    private readonly needs: Needs<'input' | 'preferences' | 'display' | 'nav'>,
    isButtonHidden: (name: string) => boolean,
    until: AbortSignal,
  ) {
    const { keyboard, pointers } = needs.input;
    this.keyboard = keyboard;
    this.gamepads = needs.input.gamepads;
    this.buttons = new TouchButtons(pointers, isButtonHidden, until);
    const restingAt = pointers.mouse;

    keyboard.onPress(() => (this.hasNewPress = true), until);
    pointers.mouseMoved.listen((at) => {
      const isSlip = !this.mouse && restingAt && length(subtract(at, restingAt)) < MOUSE_SLIP;
      if (!isSlip && !needs.nav.menu) this.mouse = this.onPage(at);
    }, until);
    pointers.began.listen((press) => {
      this.hasNewPress = true;
      if (press.isTouch) this.mouse = undefined;
      if (press.isTouch || !this.isFree(press)) return;
      this.mouse = this.onPage(press.at);
      this.clicked.send(press.button);
    }, until);
    pointers.dragged.listen(({ press, by, isFirst }) => {
      if (!press.isTouch || !this.isFree(press)) return;
      this.hasNewPress ||= isFirst;
      const scale = needs.display.layout.page.scale / gainOf(needs.preferences.value.dragSensitivity);
      this.dragged.send({ from: this.onPage(press.start), by: { x: by.x / scale, y: -by.y / scale } });
    }, until);
    pointers.released.listen(({ press, isTap }) => {
      if (!isTap || !press.isTouch || !this.isFree(press)) return;
      this.hasNewPress = true;
      this.tapped.send(this.onPage(press.at));
    }, until);
  }

  /** What the player used last, for hints. */
  get device(): Device {
    return this.needs.input.device;
  }

  get keys(): Keys {
    return this.needs.preferences.value.keys;
  }

  /** How far the phone leans right of the player's level, at their sensitivity. 0 without tilt. */
  get tiltDegrees(): number {
    const { tiltLevel, tiltSensitivity } = this.needs.preferences.value;
    return ((this.needs.input.tilt.roll ?? tiltLevel) - tiltLevel) * gainOf(tiltSensitivity);
  }

  /** Whether a key, pad button or on-screen button of the action is held, or was since the last tick. */
  isDown(action: Action): boolean {
    return this.keyboard.isDown(this.needs.preferences.codes[action]) || this.buttons.isDown(action);
  }

  wasPressed(action: Action): boolean {
    return this.keyboard.wasPressed(this.needs.preferences.codes[action]) || this.buttons.wasPressed(action);
  }

  isMouseDown(button: number): boolean {
    for (const press of this.needs.input.pointers.presses.values()) {
      if (!press.isTouch && press.button === button && this.isFree(press)) return true;
    }
    return false;
  }

  /** Forgets the brief presses that were kept for this tick. */
  endTick(): void {
    this.hasNewPress = false;
    this.keyboard.endTick();
    this.buttons.endTick();
  }

  private isFree(press: Press): boolean {
    return !this.needs.nav.menu && !this.buttons.owns(press);
  }

  private onPage(at: Vec): Vec {
    return toPage(this.needs.display.layout.page, at);
  }
}
