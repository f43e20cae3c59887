import { ERASER, type Brush } from '../../entities/bricks/editor/brush.ts';
import type { Cell } from '../../entities/bricks/editor/edits.ts';
import { PALETTES, type Palette, type Swatch } from './swatches.ts';

/** What the player holds: the open palette, a swatch from it or the eraser, and the mirror. */
export class Tools {
  palette: Palette = PALETTES[0];
  isErasing = false;
  isMirrored = false;
  /** Whether keys move the cursor rather than the toolbar's focus. */
  isOnGrid = false;
  cursor: Cell = { column: 0, row: 0 };
  private readonly chosen = new Map<Palette, Swatch>();
  private readonly recent = new Map<Palette, readonly Swatch[]>();

  /** The open palette's swatches that lie in the tray. */
  get atHand(): readonly Swatch[] {
    const { palette } = this;
    return this.recent.get(palette) ?? palette.favourites ?? palette.swatches;
  }

  /** None while erasing. Each palette remembers its own. */
  get swatch(): Swatch | undefined {
    return this.isErasing ? undefined : (this.chosen.get(this.palette) ?? this.atHand[0]);
  }

  get brush(): Brush {
    return this.swatch?.brush ?? ERASER;
  }

  open(palette: Palette): void {
    this.palette = palette;
    this.isErasing = false;
  }

  /** A swatch from outside the tray takes the first place in it. */
  choose(swatch: Swatch): void {
    const { palette, atHand } = this;
    this.chosen.set(palette, swatch);
    this.isErasing = false;
    if (swatch === palette.remover || atHand.some(({ name }) => name === swatch.name)) return;
    this.recent.set(palette, [swatch, ...atHand.slice(0, -1)]);
  }
}
