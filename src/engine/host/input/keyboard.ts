import { onLeave } from '../lifecycle.ts';
import { Signal } from '../signal.ts';

/** Left alone, these scroll the page that hosts the game. */
const SCROLLING_KEYS = new Set(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space']);

/** Keys by `code`, their place on the keyboard, so that WASD holds on every layout. */
export class Keyboard {
  private readonly pressed = new Signal<KeyboardEvent>();
  private readonly held = new Set<string>();
  private readonly fresh = new Set<string>();

  constructor() {
    window.addEventListener('keydown', (event) => {
      if (!isForGame(event)) return;
      if (SCROLLING_KEYS.has(event.code)) event.preventDefault();
      if (event.repeat) return;
      this.held.add(event.code);
      this.fresh.add(event.code);
      this.pressed.send(event);
    });
    window.addEventListener('keyup', (event) => this.held.delete(event.code));
    // The release of a key that is down now will go to another window.
    onLeave(() => this.held.clear());
  }

  /** Hears each key that goes down, without auto-repeat, unless an earlier listener consumed it. */
  onPress(listener: (event: KeyboardEvent) => void, until?: AbortSignal): void {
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
    return codes.some((code) => this.held.has(code) || this.fresh.has(code));
  }

  /** Whether any of `codes` was pressed since the last tick. */
  wasPressed(codes: readonly string[]): boolean {
    return codes.some((code) => this.fresh.has(code));
  }

  endTick(): void {
    if (this.fresh.size > 0) this.fresh.clear();
  }
}

/** Shortcuts belong to the browser, and typing to its field. */
const isForGame = (event: KeyboardEvent): boolean =>
  !(event.ctrlKey || event.metaKey || event.altKey) &&
  (event.code === 'Escape' || !(event.target instanceof HTMLInputElement));
