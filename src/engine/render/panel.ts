import { Control } from '@babylonjs/gui/2D/controls/control.pure.js';
import { frameOf, type Frame } from './atlas.ts';
import { box, placeOn, type Box, type Size } from './box.ts';
import { GuiTexture } from './gui-texture.ts';
import { pack } from './pack.ts';
import type { SpriteBatch } from './sprite-batch.ts';
import type { Stage } from './stage.ts';

/** Above the stage's layers. */
const FIRST_ORDER = 10;

/** A Babylon GUI texture, whose parts are shown on quads in one draw call. Moving or fading one uploads nothing. */
export class Panel {
  private readonly gui: GuiTexture;
  private readonly batch: SpriteBatch;
  /** Rounded to whole texels. */
  private readonly size: Size;
  private readonly whole: Frame;

  /** `size` is in the panel's own units, each of which covers `scale` CSS pixels. */
  constructor(
    private readonly stage: Stage,
    size: Size,
    scale: number,
    order = 0,
  ) {
    const density = scale * stage.pixelRatio;
    const texels = (units: number): number => Math.max(1, Math.round(units * density));
    const [width, height] = [texels(size.width), texels(size.height)];
    this.size = { width: width / density, height: height / density };
    this.gui = new GuiTexture(stage.scene, width, height);
    this.gui.idealWidth = this.size.width;
    const repainting = stage.onRepaint.add(() => this.gui.rootContainer.markAllAsDirty());
    this.gui.onDisposeObservable.add(() => repainting.remove());
    this.whole = this.part(box(0, 0, size.width, size.height));
    this.batch = stage.addBatch(FIRST_ORDER + order);
    this.batch.mesh.setTexture(this.gui);
    this.batch.mesh.setClip(stage.viewport);
  }

  /** A panel for pieces that are shown apart, with a cell of whole texels for each of `sizes`. */
  static withCells(stage: Stage, sizes: readonly Size[], scale: number): { panel: Panel; cells: Box[] } {
    const density = scale * stage.pixelRatio;
    const texels = (units: number): number => Math.ceil(units * density);
    const packed = pack(sizes.map(({ width, height }) => ({ width: texels(width), height: texels(height) })));
    const inUnits = (place: Box): Box => placeOn({ x: 0, y: 0 }, 1 / density, place);
    const panel = new Panel(stage, inUnits(box(0, 0, packed.width, packed.height)), scale);
    return { panel, cells: packed.places.map(inUnits) };
  }

  /** This and `clear` have the whole panel painted again. Changing a control paints only its place. */
  add<Added extends Control>(control: Added, place: Box): Added {
    control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
    control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
    moveControl(control, place);
    this.gui.addControl(control);
    return control;
  }

  clear(): void {
    for (const control of [...this.gui.rootContainer.children]) control.dispose();
  }

  part(place: Box): Frame {
    return frameOf(place, this.size);
  }

  /** Nothing of the panel shows outside this box of the screen. */
  clipTo(place: Box): void {
    this.batch.mesh.setClip(place);
  }

  /** Paints a little of what has changed. Returns whether more is left. */
  paintStep(): boolean {
    return this.gui.paintStep('spread');
  }

  /** Paints all that has changed. */
  paint(): void {
    while (this.gui.paintStep('at once'));
  }

  /** Shows the panel, or a part of it, in this frame, at a place on the screen. */
  draw({ x, y, width, height }: Box, alpha = 1, part = this.whole): void {
    // It is sharpest when it starts on a whole pixel.
    const { pixelRatio } = this.stage;
    const left = Math.round(x * pixelRatio) / pixelRatio;
    const top = Math.round(y * pixelRatio) / pixelRatio;
    this.batch.stretch(part, left + width / 2, -top - height / 2, width, height, alpha);
  }

  dispose(): void {
    this.stage.removeBatch(this.batch);
    this.gui.dispose();
  }
}

export function moveControl(control: Control, { x, y, width, height }: Box): void {
  Object.assign(control, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}
