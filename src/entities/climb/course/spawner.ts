import type { Random } from '../../../engine/sim/random.ts';
import { PAGE_HEIGHT } from '../../../engine/sim/units.ts';
import type { Density } from '../rules/climb-rules.ts';

/** Draws items, or monsters, and keeps them from crowding a page. */
export class Spawner<Kind extends { readonly fromHeight: number; readonly weight?: number }> {
  /** The top edges of the last few, oldest first. */
  private readonly tops: number[];
  private readonly notYetLaid: Kind[];

  constructor(
    private readonly kinds: readonly Kind[],
    private readonly density: Density,
    private readonly random: Random,
  ) {
    this.tops = Array.from({ length: density.perPage }, () => -Infinity);
    this.notYetLaid = density.introduces ? kinds.toSorted((a, b) => a.fromHeight - b.fromHeight) : [];
  }

  /** Rolls for one to stand on a platform at `height`. None does if a page could then show too many. */
  draw(height: number): Kind | undefined {
    const hasRoom = height - Math.min(...this.tops) > PAGE_HEIGHT;
    if (hasRoom && this.notYetLaid[0] && this.notYetLaid[0].fromHeight <= height)
      return this.notYetLaid.shift();
    const chance = this.density.chances.findLast(({ fromHeight }) => fromHeight <= height)?.chance ?? 0;
    if (!this.random.chance(hasRoom ? chance : 0)) return undefined;
    return this.random.pick(this.kinds, ({ fromHeight, weight = 1 }) => (fromHeight <= height ? weight : 0));
  }

  record({ top }: { readonly top: number }): void {
    this.tops.shift();
    this.tops.push(top);
  }
}
