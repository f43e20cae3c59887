import type { Cell } from '../../entities/bricks/editor/edits.ts';
import type { Tool } from '../../entities/bricks/editor/gestures.ts';
import type { Thing } from '../../entities/bricks/editor/things.ts';
import { NO_LENS } from './board.ts';
import { PALETTES, type Palette, type Swatch } from './swatches.ts';

/** What the player holds: a tool, the open palette and a swatch from it, the mirror and the lens. */
export class Tools {
  tool: Tool | 'pan' = 'paint';
  palette: Palette = PALETTES[0];
  isMirrored = false;
  lens = NO_LENS;
  /** The thing that was last taken hold of. The level may have lost it since. */
  held: Thing | undefined;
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

  /** Each palette remembers its own. */
  get swatch(): Swatch {
    return this.chosen.get(this.palette) ?? (this.atHand[0] as Swatch);
  }

  /** Whether the tool lays down what the swatch shows. */
  get usesSwatch(): boolean {
    return ['paint', 'line', 'fill'].includes(this.tool);
  }

  /** Whether the open palette makes things, and not bricks. */
  get isStamping(): boolean {
    return typeof this.swatch.medium === 'string';
  }

  take(tool: Tools['tool']): void {
    this.tool = tool;
    if (tool !== 'move' && tool !== 'pan') this.held = undefined;
    if ((tool === 'line' || tool === 'fill') && this.isStamping) this.palette = PALETTES[0];
  }

  open(palette: Palette): void {
    this.palette = palette;
    this.take(this.usesSwatch && !this.isStamping ? this.tool : 'paint');
  }

  /** A swatch from outside the tray takes the first place in it. */
  choose(swatch: Swatch): void {
    const { palette, atHand } = this;
    this.chosen.set(palette, swatch);
    this.open(palette);
    if (swatch === palette.remover || atHand.some(({ name }) => name === swatch.name)) return;
    this.recent.set(palette, [swatch, ...atHand.slice(0, -1)]);
  }
}
