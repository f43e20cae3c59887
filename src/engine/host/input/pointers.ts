import type { Vec } from '../../sim/vec.ts';
import { onLeave } from '../lifecycle.ts';
import { Signal } from '../signal.ts';

/** A finger on the glass or a mouse with a button down, in CSS pixels. */
export interface Press {
  readonly isTouch: boolean;
  /** 0 for a finger or the main button, 2 for the right one. */
  readonly button: number;
  readonly start: Vec;
  readonly startedAtMs: number;
  at: Vec;
  /** The length of its whole path. */
  travelled: number;
}

/** Each `button` of the mouse, as its bit in `buttons`. */
const BUTTON_BITS = [1, 4, 2];
const TAP_MS = 300;
const TAP_TRAVEL = 12;

/** The mouse and every finger on one element. */
export class Pointers {
  readonly began = new Signal<Press>();
  readonly dragged = new Signal<{ press: Press; by: Vec; isFirst: boolean }>();
  /** A press that was let go. One that the browser cancels just leaves `presses`. */
  readonly released = new Signal<{ press: Press; isTap: boolean }>();
  readonly mouseMoved = new Signal<Vec>();
  /** One for each finger, and one for each button of the mouse. */
  readonly presses = new Map<number, Press>();
  /** Where the mouse was last seen. */
  mouse: Vec | undefined;

  constructor(private readonly surface: HTMLElement) {
    surface.addEventListener('pointerdown', (event) => this.begin(event));
    // On the window, or a release outside the surface would be missed.
    window.addEventListener('pointermove', (event) => this.move(event));
    window.addEventListener('pointerup', (event) => this.release(event));
    window.addEventListener('pointercancel', (event) => {
      if (event.pointerType === 'mouse') this.presses.clear();
      else this.presses.delete(event.pointerId);
    });
    onLeave(() => this.presses.clear());
    // No long-press menu, magnifier or late click.
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    surface.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
  }

  private begin(event: PointerEvent): void {
    const at = positionOf(event);
    const isTouch = event.pointerType !== 'mouse';
    const press = {
      isTouch,
      button: event.button,
      start: at,
      startedAtMs: event.timeStamp,
      at,
      travelled: 0,
    };
    this.presses.set(idOf(event), press);
    this.began.send(press);
  }

  private move(event: PointerEvent): void {
    const at = positionOf(event);
    if (event.pointerType !== 'mouse') {
      const press = this.presses.get(event.pointerId);
      if (press) this.drag(press, at);
      return;
    }
    this.mouseMoved.send((this.mouse = at));
    for (const press of this.presses.values()) if (!press.isTouch) this.drag(press, at);
    // While one button is down, a browser reports another's press or release as a move.
    const bit = BUTTON_BITS[event.button];
    if (bit === undefined) return;
    if (!(event.buttons & bit)) this.release(event);
    else if (event.target === this.surface && !this.presses.has(idOf(event))) this.begin(event);
  }

  private drag(press: Press, at: Vec): void {
    const by = { x: at.x - press.at.x, y: at.y - press.at.y };
    const isFirst = press.travelled === 0;
    press.at = at;
    press.travelled += Math.hypot(by.x, by.y);
    this.dragged.send({ press, by, isFirst });
  }

  private release(event: PointerEvent): void {
    const press = this.presses.get(idOf(event));
    if (!press) return;
    this.presses.delete(idOf(event));
    const isTap = event.timeStamp - press.startedAtMs < TAP_MS && press.travelled < TAP_TRAVEL;
    this.released.send({ press, isTap });
  }
}

const positionOf = (event: PointerEvent): Vec => ({ x: event.clientX, y: event.clientY });

/** Below -1 for the mouse, where no finger's id is. */
const idOf = ({ pointerType, pointerId, button }: PointerEvent): number =>
  pointerType === 'mouse' ? -2 - button : pointerId;
