import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.pure.js';
import type { Scene } from '@babylonjs/core/scene.pure.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import { Measure } from '@babylonjs/gui/2D/measure.js';
import { box, grow, overlap, topBand, union, type Box } from './box.ts';
import { freeCanvas } from './cpu-canvas.ts';
import { allocate, patch } from './patches.ts';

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
  private readonly whole: Box;

  constructor(scene: Scene, width: number, height: number) {
    const samplingMode = Texture.BILINEAR_SAMPLINGMODE;
    super('gui', { width, height, scene, samplingMode, invertY: false, useStandalone: true });
    this.whole = box(0, 0, width, height);
    this.disableTabNavigation = true;
    freeCanvas(this.getContext().canvas);
    this._rebuild();
  }

  /** Starts no new band after `mostMs`. Returns whether all is painted. */
  paint(mostMs: number): boolean {
    // Lays the controls out, and those that have changed call `invalidateRect`.
    this._checkUpdate(null, true);
    if (!this.stale) return true;
    const until = performance.now() + mostMs;
    let rest: Box | undefined = overlap(this.stale, this.whole);
    do rest = this.paintBand(rest);
    while (rest && performance.now() < until);
    this.stale = rest;
    return !rest;
  }

  override invalidateRect(left: number, top: number, right: number, bottom: number): void {
    const more = box(left, top, right - left + 1, bottom - top + 1);
    this.stale = union(this.stale ?? more, more);
  }

  // Babylon calls this when it restores a lost context.
  override _rebuild(): void {
    allocate(this);
    this.stale = this.whole;
  }

  /** Paints the top of `area`, and returns the rest. */
  private paintBand(area: Box): Box | undefined {
    const { band, rest } = topBand(area, BAND_AREA * this.idealRatio ** 2);
    const { x, y, width, height } = grow(band, OVERHANG * this.idealRatio);
    patch(this, band, (context) =>
      this.rootContainer._render(context as ICanvasRenderingContext, new Measure(x, y, width, height)),
    );
    return rest;
  }
}
