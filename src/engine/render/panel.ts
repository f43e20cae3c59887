import { Control } from '@babylonjs/gui/2D/controls/control.pure.js';
import { frameOf, type Frame } from './atlas.ts';
import { box, centreOf, type Box } from './box.ts';
import { GuiTexture } from './gui-texture.ts';
import type { SpriteBatch } from './sprite-batch.ts';
import type { Stage } from './stage.ts';

/** Above the stage's layers. */
const FIRST_ORDER = 10;

/** A Babylon GUI texture, whose parts are shown on quads in one draw call. Moving or fading one uploads nothing. */
export class Panel {
  private readonly gui: GuiTexture;
  private readonly batch: SpriteBatch;
  private readonly whole: Frame;

  /** `size` is in the panel's own units, each of which covers `scale` CSS pixels. */
  constructor(
    private readonly stage: Stage,
    private readonly size: Pick<Box, 'width' | 'height'>,
    scale: number,
    order = 0,
  ) {
    const texels = (units: number): number => Math.max(1, Math.round(units * scale * stage.pixelRatio));
    this.gui = new GuiTexture(stage.scene, texels(size.width), texels(size.height));
    this.gui.idealWidth = size.width;
    const repainting = stage.onRepaint.add(() => this.gui.rootContainer.markAllAsDirty());
    this.gui.onDisposeObservable.add(() => repainting.remove());
    this.whole = this.part(box(0, 0, size.width, size.height));
    this.batch = stage.addBatch(FIRST_ORDER + order);
    this.batch.mesh.setTexture(this.gui);
    this.batch.mesh.setClip(stage.viewport);
  }

  add<Added extends Control>(control: Added, place: Box): Added {
    control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
    control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
    moveControl(control, place);
    this.gui.addControl(control);
    return control;
  }

  clear(): void {
    for (const control of [...this.gui.rootContainer.children]) control.dispose();
    this.gui.markAsDirty();
  }

  part(place: Box): Frame {
    return frameOf(place, this.size);
  }

  /** Nothing of the panel shows outside this box of the screen. */
  clipTo(place: Box): void {
    this.batch.mesh.setClip(place);
  }

  /** Shows the panel, or a part of it, in this frame, at a place on the screen. Change its controls first. */
  draw(place: Box, alpha = 1, part = this.whole): void {
    this.gui.refresh();
    const { x, y } = centreOf(place);
    this.batch.stretch(part, x, -y, place.width, place.height, alpha);
  }

  dispose(): void {
    this.stage.removeBatch(this.batch);
    this.gui.dispose();
  }
}

export function moveControl(control: Control, { x, y, width, height }: Box): void {
  Object.assign(control, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}
