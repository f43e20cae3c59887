import { centreOf, contains, grow, type Box } from '../../render/box.ts';
import { length, subtract, type Vec } from '../../sim/vec.ts';
import type { Pointers, Press } from './pointers.ts';

export interface TouchButton {
  readonly name: string;
  /** In CSS pixels. */
  readonly place: Box;
}

/** CSS pixels by which a thumb may miss a button and still press it. */
const SLACK = 10;
/** Once down, a thumb may wander this far without letting go. */
const DRIFT = 70;

/** On-screen buttons that are held, not clicked: a finger that starts on one can slide to another. */
export class TouchButtons {
  buttons: readonly TouchButton[] = [];
  private readonly fresh = new Set<string>();
  private readonly owned = new WeakSet<Press>();

  constructor(
    private readonly pointers: Pointers,
    readonly isHidden: (name: string) => boolean,
    until: AbortSignal,
  ) {
    pointers.began.listen((press) => {
      const name = this.nearest(press.at, SLACK);
      if (!name) return;
      this.owned.add(press);
      this.fresh.add(name);
    }, until);
  }

  /** Whether `press` began on a button, and so is no drag, tap or shot. */
  owns(press: Press): boolean {
    return this.owned.has(press);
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
    return this.owns(press) ? this.nearest(press.at, DRIFT) : undefined;
  }

  private nearest(at: Vec, reach: number): string | undefined {
    let best: string | undefined;
    let bestDistance = Infinity;
    for (const { name, place } of this.buttons) {
      if (this.isHidden(name)) continue;
      const distance = length(subtract(at, centreOf(place)));
      if (distance < bestDistance && contains(grow(place, reach), at))
        [best, bestDistance] = [name, distance];
    }
    return best;
  }
}
