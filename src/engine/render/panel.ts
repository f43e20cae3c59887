import { Texture } from '@babylonjs/core/Materials/Textures/texture.pure.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import { Control } from '@babylonjs/gui/2D/controls/control.pure.js';
import { frameOf, type Frame } from './atlas.ts';
import { box, centreOf, type Box } from './box.ts';
import { freeCanvas } from './cpu-canvas.ts';
import { QuadMesh } from './quad-mesh.ts';
import { SpriteBatch } from './sprite-batch.ts';
import type { Stage } from './stage.ts';

/** Above the stage's layers. */
const FIRST_ORDER = 10;

/**
 * A Babylon GUI texture of its own, shown on quads. Any change to a GUI texture uploads all of it, so
 * whatever changes in play gets a small panel; moving or fading a panel uploads nothing.
 */
export class Panel {
  private readonly gui: AdvancedDynamicTexture;
  private readonly batch: SpriteBatch;
  private readonly whole: Frame;

  /** `size` is in the panel's own units, each of which covers `scale` CSS pixels. */
  constructor(
    stage: Stage,
    private readonly size: Pick<Box, 'width' | 'height'>,
    scale: number,
    order = 0,
  ) {
    const texels = (units: number): number => Math.max(1, Math.round(units * scale * stage.pixelRatio));
    this.gui = new AdvancedDynamicTexture('panel', {
      width: texels(size.width),
      height: texels(size.height),
      scene: stage.scene,
      samplingMode: Texture.BILINEAR_SAMPLINGMODE,
      invertY: false,
    });
    this.gui.idealWidth = size.width;
    this.gui.applyYInversionOnUpdate = false;
    this.gui.premulAlpha = true;
    this.gui.disableTabNavigation = true;
    const repainting = stage.onRepaint.add(() => this.gui.rootContainer.markAllAsDirty());
    this.gui.onDisposeObservable.add(() => repainting.remove());
    this.whole = this.part(box(0, 0, size.width, size.height));
    this.batch = new SpriteBatch(new QuadMesh(stage.scene, FIRST_ORDER + order));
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

  /** Shows the panel, or a part of it, in this frame, at a place on the screen. */
  draw(place: Box, alpha = 1, part = this.whole): void {
    const { x, y } = centreOf(place);
    this.batch.stretch(part, x, -y, place.width, place.height, alpha);
  }

  /** Call once a frame, after `draw`. */
  flush(): void {
    this.batch.flush();
  }

  dispose(): void {
    this.batch.mesh.dispose();
    const { canvas } = this.gui.getContext();
    this.gui.dispose();
    freeCanvas(canvas);
  }
}

export function moveControl(control: Control, { x, y, width, height }: Box): void {
  Object.assign(control, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}
