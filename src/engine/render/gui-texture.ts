import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.pure.js';
import type { Scene } from '@babylonjs/core/scene.pure.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import { Measure } from '@babylonjs/gui/2D/measure.js';
import type { Chore } from '../sim/chore.ts';
import { box, grow, overlap, topBand, union, type Box } from './box.ts';
import { freeCanvas } from './cpu-canvas.ts';
import { DrawingControl } from './drawing-control.ts';
import type { Mark } from './drawing.ts';
import { allocate, patching, type Pace } from './patches.ts';

/** In the GUI's own units: about a fourteenth of a menu. */
const BAND_AREA = 45_000;
/** How far a control may paint outside its box, as descenders do. */
const OVERHANG = 16;

/**
 * Babylon's GUI texture keeps a canvas of its whole size, and uploads all of it at any change. This one keeps none,
 * and paints only what has changed, a band at a time.
 */
export class GuiTexture extends AdvancedDynamicTexture {
  /** In texels. */
  private stale: Box | undefined;
  private isNewlyStale = true;
  /** Of the top band of what is stale. */
  private painting: Chore | undefined;
  private readonly whole: Box;

  constructor(scene: Scene, width: number, height: number) {
    const samplingMode = Texture.BILINEAR_SAMPLINGMODE;
    super('gui', { width, height, scene, samplingMode, invertY: false, useStandalone: true });
    this.whole = box(0, 0, width, height);
    this.disableTabNavigation = true;
    freeCanvas(this.getContext().canvas);
    this._rebuild();
  }

  /** Paints a little of what has changed. Returns whether more is left. */
  paintStep(pace: Pace): boolean {
    // Lays the controls out, and those that have changed call `invalidateRect`.
    this._checkUpdate(null, true);
    if (!this.stale) return false;
    // A change to a part is a press or the focus, which must show in this frame.
    const isUrgent = this.isNewlyStale && this.stale.height < this.whole.height;
    this.isNewlyStale = false;
    const { band, rest } = topBand(this.stale, BAND_AREA * this.idealRatio ** 2);
    this.painting ??= patching(this, band, this.marksIn(band), isUrgent ? 'at once' : pace);
    if (this.painting.next().done) [this.painting, this.stale] = [undefined, rest];
    return this.stale !== undefined;
  }

  override invalidateRect(left: number, top: number, right: number, bottom: number): void {
    const more = overlap(box(left, top, right - left + 1, bottom - top + 1), this.whole);
    this.beginAgain(union(this.stale ?? more, more));
  }

  // Babylon calls this when it restores a lost context.
  override _rebuild(): void {
    allocate(this);
    this.beginAgain(this.whole);
  }

  override dispose(): void {
    this.painting?.return();
    super.dispose();
  }

  private beginAgain(stale: Box): void {
    this.painting?.return();
    this.painting = undefined;
    this.stale = stale;
    this.isNewlyStale = true;
  }

  private marksIn(band: Box): Mark[] {
    const { x, y, width, height } = grow(band, OVERHANG * this.idealRatio);
    const area = new Measure(x, y, width, height);
    return this.rootContainer.children
      .filter((control) => control.isVisible && control._intersectsRect(area))
      .flatMap((control): Mark[] =>
        control instanceof DrawingControl
          ? control.marks
          : [(context) => control._render(context as ICanvasRenderingContext, area)],
      );
  }
}
