import { centreOf, contains, grow, type Box } from '../../render/box.ts';
import { length, subtract, type Vec } from '../../sim/vec.ts';
import type { Pointers, Press } from './pointers.ts';

export interface TouchButton {
  readonly name: string;
  /** In CSS pixels. */
  readonly place: Box;
  /** Where two share the screen: a finger slides only among one player's buttons. */
  readonly player?: number;
}

/** CSS pixels by which a thumb may miss a button and still press it. */
const SLACK = 10;
/** Once down, a thumb may wander this far without letting go. */
const DRIFT = 70;

/** On-screen buttons that are held, not clicked: a finger that starts on one can slide to another. */
export class TouchButtons {
  buttons: readonly TouchButton[] = [];
  private readonly fresh = new Set<string>();
  private readonly origins = new WeakMap<Press, TouchButton>();

  constructor(
    private readonly pointers: Pointers,
    readonly isHidden: (name: string) => boolean,
    until: AbortSignal,
  ) {
    pointers.began.listen((press) => {
      const button = this.nearest(press.at, SLACK);
      if (!button) return;
      this.origins.set(press, button);
      this.fresh.add(button.name);
    }, until);
  }

  /** Whether `press` began on a button, and so is no drag, tap or shot. */
  owns(press: Press): boolean {
    return this.origins.has(press);
  }

  /** Whether the button is held, or was pressed since the last tick, however briefly. */
  isDown(name: string): boolean {
    for (const press of this.pointers.presses.values()) if (this.heldBy(press) === name) return true;
    return this.fresh.has(name);
  }

  wasPressed(name: string): boolean {
    return this.fresh.has(name);
  }

  endTick(): void {
    if (this.fresh.size > 0) this.fresh.clear();
  }

  heldBy(press: Press): string | undefined {
    const origin = this.origins.get(press);
    return origin && this.nearest(press.at, DRIFT, origin)?.name;
  }

  private nearest(at: Vec, reach: number, origin?: TouchButton): TouchButton | undefined {
    let best: TouchButton | undefined;
    let bestDistance = Infinity;
    for (const button of this.buttons) {
      const { name, place, player } = button;
      if (this.isHidden(name) || (origin && origin.player !== player)) continue;
      const distance = length(subtract(at, centreOf(place)));
      if (distance < bestDistance && contains(grow(place, reach), at))
        [best, bestDistance] = [button, distance];
    }
    return best;
  }
}
