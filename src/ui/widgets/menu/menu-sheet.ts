import type { Control } from '@babylonjs/gui/2D/controls/control.pure.js';
import { focusRingArt } from '../../../../assets/art/interface.ts';
import { PALETTE } from '../../../../assets/art/palette.ts';
import { box, grow, type Box } from '../../../engine/render/box.ts';
import { DrawingControl } from '../../../engine/render/drawing-control.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import { moveControl, Panel } from '../../../engine/render/panel.ts';
import type { Stage } from '../../../engine/render/stage.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Sheet } from '../../layout.ts';
import { SQUARE } from '../../views/paper.ts';
import { textBlock } from '../text-block.ts';
import type { Button, Label, Menu, Picture, Widget } from './menu.ts';

/** Over the HUD. */
const ORDER = 10;
const RING_MARGIN = 8;
const PRESS_DEPTH = 3;
const VEIL_ALPHA = 0.94;
/** A corner of the veil that no widget covers. */
const BARE_PAPER = box(1, 1, 1, 1);

interface Part {
  readonly control: Control;
  readonly place: Box;
}

/** One menu drawn with Babylon GUI, on a sheet that can slide. */
export class MenuSheet {
  private readonly panel: Panel;
  private readonly faces = new Map<Button, Part[]>();
  private cover: Box | undefined;
  private ring: DrawingControl | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly sheet: Sheet,
  ) {
    this.panel = new Panel(stage, sheet, sheet.scale, ORDER);
  }

  show(widgets: readonly Widget[], veiled: Menu['veiled']): void {
    this.panel.clear();
    this.faces.clear();
    this.ring = undefined;
    // A spread is lower than the game's page, whose ends would peep out: its paper fills the window.
    this.cover = veiled && this.sheet.width > PAGE_WIDTH ? this.stage.viewport : undefined;
    this.panel.clipTo(this.cover ?? this.sheet.place);
    if (veiled)
      this.addDrawing(
        veil(this.sheet, veiled === 'opaque' || this.cover ? 1 : VEIL_ALPHA),
        box(0, 0, this.sheet.width, this.sheet.height),
      );
    for (const widget of widgets) {
      if (widget.kind === 'button')
        this.faces.set(
          widget,
          widget.parts.map((part) => this.addPart(part)),
        );
      else if (widget.kind !== 'field') this.addPart(widget);
    }
  }

  markFocus(focused: Button | undefined): void {
    const place = focused && grow(focused.place, RING_MARGIN);
    if (this.ring) this.ring.isVisible = place !== undefined;
    if (!place) return;
    const art = focusRingArt(place.width, place.height);
    // Moved rather than made anew, so that only its places are painted again.
    this.ring ??= this.addDrawing(art, place);
    this.ring.show(art);
    moveControl(this.ring, place);
  }

  markPress(pressed: Button | undefined): void {
    for (const [button, parts] of this.faces) {
      const depth = button === pressed ? PRESS_DEPTH : 0;
      for (const { control, place } of parts) moveControl(control, { ...place, y: place.y + depth });
    }
  }

  /** Paints a little of what has changed. Returns whether more is left. */
  paintStep(): boolean {
    return this.panel.paintStep();
  }

  /** `slide` is in sheet widths to the right of its place. */
  draw(slide: number): void {
    const { cover, panel, sheet } = this;
    const slid = (place: Box): Box => ({ ...place, x: place.x + slide * (cover ?? place).width });
    if (cover) panel.draw(slid(cover), 1, panel.part(BARE_PAPER));
    panel.draw(slid(sheet.place));
  }

  dispose(): void {
    this.panel.dispose();
  }

  private addDrawing(drawing: Drawing, place: Box): DrawingControl {
    return this.panel.add(new DrawingControl(drawing), place);
  }

  private addPart(part: Label | Picture): Part {
    const control = part.kind === 'label' ? textBlock(part) : new DrawingControl(part.drawing);
    return { control: this.panel.add(control, part.place), place: part.place };
  }
}

/** Squared paper. */
export const veil = ({ width, height }: Pick<Sheet, 'width' | 'height'>, alpha: number): Drawing => ({
  width,
  height,
  paint(context) {
    context.globalAlpha = alpha;
    context.fillStyle = PALETTE.paper;
    context.fillRect(-width, -height, 2 * width, 2 * height);
    // A spread's paper runs on past the sheet, where lines could not follow.
    if (width > PAGE_WIDTH) return;
    context.globalAlpha = 0.45;
    context.fillStyle = PALETTE.grid;
    for (let x = SQUARE; x < width; x += SQUARE)
      context.fillRect(x - width / 2 - 0.8, -height, 1.6, 2 * height);
    for (let y = SQUARE; y < height; y += SQUARE)
      context.fillRect(-width, y - height / 2 - 0.8, 2 * width, 1.6);
  },
});
