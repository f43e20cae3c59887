import { Texture } from '@babylonjs/core/Materials/Textures/texture.pure.js';
import type { Scene } from '@babylonjs/core/scene.pure.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import { box, overlap, span, type Box } from './box.ts';
import { freeCanvas } from './cpu-canvas.ts';
import { allocate, patch } from './patches.ts';

/**
 * Babylon's GUI texture keeps a canvas of its whole size, and uploads all of it at any change. This one's canvas
 * covers only what has changed, and only until that is uploaded.
 */
export class GuiTexture extends AdvancedDynamicTexture {
  /** In texels. */
  private stale: Box | undefined;
  private readonly whole: Box;

  constructor(scene: Scene, width: number, height: number) {
    const samplingMode = Texture.BILINEAR_SAMPLINGMODE;
    super('gui', { width, height, scene, samplingMode, invertY: false, useStandalone: true });
    this.whole = box(0, 0, width, height);
    this.disableTabNavigation = true;
    this.onBeginRenderObservable.add(() => this.layCanvas());
    freeCanvas(this.canvas);
    this._rebuild();
  }

  /** Paints whatever has changed. */
  refresh(): void {
    this._checkUpdate(null);
  }

  override invalidateRect(left: number, top: number, right: number, bottom: number): void {
    super.invalidateRect(left, top, right, bottom);
    const more = box(left, top, right - left + 1, bottom - top + 1);
    this.stale = span(this.stale ?? more, more);
  }

  override update(): void {
    patch(this, this.toPaint, this.canvas);
    this.stale = undefined;
  }

  // Babylon calls this when it restores a lost context.
  override _rebuild(): void {
    allocate(this);
    this.rootContainer.markAsDirty();
  }

  private get canvas(): HTMLCanvasElement {
    return this.getContext().canvas as HTMLCanvasElement;
  }

  private get toPaint(): Box {
    return overlap(this.stale ?? this.whole, this.whole);
  }

  private layCanvas(): void {
    const { x, y, width, height } = this.toPaint;
    Object.assign(this.canvas, { width, height });
    this.getContext().translate(-x, -y);
  }
}
