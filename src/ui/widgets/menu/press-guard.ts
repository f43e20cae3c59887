import { contains, grow, type Box } from '../../../engine/render/box.ts';
import type { Vec } from '../../../engine/sim/vec.ts';

/** Longer than the gap between the presses of a player who is still tapping. */
const REST_MS = 700;
const DOUBLE_TAP_MS = 400;
/** CSS pixels by which a double tap's second half may miss its first. */
const DOUBLE_TAP_SLIP = 12;

/** Tells the presses that a player means for a menu from those left over from what came before it. */
export class PressGuard {
  /** Time since the last press, counted in frames, so that a stall is no rest. */
  private restedMs = Infinity;
  private deafMs = 0;
  private needsRest = false;
  private lastTap: { readonly at: Vec; readonly timeMs: number; readonly menu: number } | undefined;
  private menus = 0;

  get isDeaf(): boolean {
    return this.needsRest;
  }

  /** A menu with a `guardMs` opens by itself in play. It stays deaf for that long, and until the hands have rested. */
  open(guardMs = 0): void {
    this.menus++;
    this.deafMs = guardMs;
    this.needsRest = guardMs > 0;
  }

  frame(elapsedMs: number): void {
    this.restedMs += elapsedMs;
    this.deafMs -= elapsedMs;
    if (this.deafMs <= 0 && this.restedMs >= REST_MS) this.needsRest = false;
  }

  /** Call for each key, button or finger that goes down, in a menu or not. */
  notePress(): void {
    this.restedMs = 0;
  }

  /** Call when a click or tap at `at`, in CSS pixels, works a button. */
  noteTap(at: Vec, timeMs: number): void {
    this.lastTap = { at, timeMs, menu: this.menus };
  }

  /** Whether a button at `place` would get the second half of a double tap that was meant for the menu before. */
  isUnderDoubleTap(place: Box, timeMs: number): boolean {
    const { lastTap } = this;
    if (!lastTap || lastTap.menu === this.menus || timeMs - lastTap.timeMs > DOUBLE_TAP_MS) return false;
    return contains(grow(place, DOUBLE_TAP_SLIP), lastTap.at);
  }
}
