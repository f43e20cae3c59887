import { onLeave } from '../lifecycle.ts';
import { Signal } from '../signal.ts';

/** Left alone, these scroll the page that hosts the game. */
const SCROLLING_KEYS = new Set(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space']);

export type KeyPress = Pick<KeyboardEvent, 'code' | 'key'>;

/** Keys by `code`, their place on the keyboard, so that WASD holds on every layout. */
export class Keyboard {
  private readonly pressed = new Signal<KeyPress>();
  private readonly held = new Set<string>();
  private readonly fresh = new Set<string>();

  constructor() {
    window.addEventListener('keydown', (event) => {
      if (!isForGame(event)) return;
      if (SCROLLING_KEYS.has(event.code)) event.preventDefault();
      if (!event.repeat) this.press(event);
    });
    window.addEventListener('keyup', (event) => this.release(event.code));
    // The release of a key that is down now will go to another window.
    onLeave(() => this.held.clear());
  }

  press(press: KeyPress): void {
    this.held.add(press.code);
    this.fresh.add(press.code);
    this.pressed.send(press);
  }

  release(code: string): void {
    this.held.delete(code);
  }

  /** Hears each key that goes down, without auto-repeat, unless an earlier listener consumed it. */
  onPress(listener: (event: KeyPress) => void, until?: AbortSignal): void {
    this.pressed.listen((event) => {
      if (this.held.has(event.code)) listener(event);
    }, until);
  }

  /** Treats the key as up until its next press, so that one press does one thing. */
  consume(code: string): void {
    this.held.delete(code);
    this.fresh.delete(code);
  }

  /** Whether any of `codes` is held, or was pressed since the last tick, however briefly. */
  isDown(codes: readonly string[]): boolean {
    return hasAny(this.held, codes) || hasAny(this.fresh, codes);
  }

  /** Whether any of `codes` was pressed since the last tick. */
  wasPressed(codes: readonly string[]): boolean {
    return hasAny(this.fresh, codes);
  }

  endTick(): void {
    if (this.fresh.size > 0) this.fresh.clear();
  }
}

function hasAny(set: ReadonlySet<string>, codes: readonly string[]): boolean {
  for (const code of codes) if (set.has(code)) return true;
  return false;
}

/** Shortcuts belong to the browser, and typing to its field. */
const isForGame = (event: KeyboardEvent): boolean =>
  !(event.ctrlKey || event.metaKey || event.altKey) &&
  (event.code === 'Escape' || !(event.target instanceof HTMLInputElement));
