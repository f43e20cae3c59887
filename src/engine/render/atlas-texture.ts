import type { Engine } from '@babylonjs/core/Engines/engine.pure.js';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture.pure.js';
import type { Scene } from '@babylonjs/core/scene.pure.js';
import type { Box } from './box.ts';
import { cpuCanvas } from './cpu-canvas.ts';

/** A texture that is filled in piece by piece. It is premultiplied, so clear texels add no dark halo. */
export class AtlasTexture extends DynamicTexture {
  /** `onBlank` is called at once, and again when a lost context has taken the pieces with it. */
  constructor(
    scene: Scene,
    width: number,
    height: number,
    private readonly onBlank: () => void,
  ) {
    super('atlas', cpuCanvas(width, height).canvas, scene);
    this.update();
  }

  // Babylon calls this with no arguments when it restores a lost context.
  override update(): void {
    super.update(false, true);
    this.onBlank();
  }

  /** Replaces a box of whole texels. `paint` works in texels from the texture's corner. */
  fill({ x, y, width, height }: Box, paint: (context: CanvasRenderingContext2D) => void): void {
    const engine = this._getEngine() as Engine | null;
    if (!engine || width === 0 || height === 0) return;
    const context = cpuCanvas(width, height);
    context.translate(-x, -y);
    paint(context);

    // Babylon uploads a canvas only as a whole texture, and privacy settings spoil pixels that are read back.
    const gl = engine._gl;
    engine._bindTextureDirectly(gl.TEXTURE_2D, this.getInternalTexture(), true);
    engine._unpackFlipY(false);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, context.canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    engine._bindTextureDirectly(gl.TEXTURE_2D, null);
  }
}
