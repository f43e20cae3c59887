import type { Engine } from '@babylonjs/core/Engines/engine.pure.js';
import { RegisterEnginesExtensionsEngineDynamicTexture } from '@babylonjs/core/Engines/Extensions/engine.dynamicTexture.pure.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.pure.js';
import type { Scene } from '@babylonjs/core/scene.pure.js';
import type { Box } from './box.ts';
import { cpuCanvas, freeCanvas } from './cpu-canvas.ts';

/**
 * A texture that is filled in piece by piece, and has no copy outside the GPU. It is premultiplied, so clear
 * texels add no dark halo.
 */
export class AtlasTexture extends Texture {
  /** `onBlank` is called at once, and again when a lost context has taken the pieces with it. */
  constructor(
    scene: Scene,
    width: number,
    height: number,
    private readonly onBlank: () => void,
  ) {
    // A DynamicTexture would keep a canvas of its size, and a RawTexture adds to the first load.
    super(null, scene, true, false);
    RegisterEnginesExtensionsEngineDynamicTexture();
    this._texture = scene
      .getEngine()
      .createDynamicTexture(width, height, false, Texture.BILINEAR_SAMPLINGMODE);
    this.wrapU = this.wrapV = Texture.CLAMP_ADDRESSMODE;
    this._rebuild();
  }

  // Babylon calls this when it restores a lost context.
  override _rebuild(): void {
    const { width, height } = this.getSize();
    this.whileBound((gl) =>
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null),
    );
    if (this._texture) this._texture.isReady = true;
    this.onBlank();
  }

  /** Replaces a box of whole texels. `paint` works in texels from the texture's corner. */
  fill({ x, y, width, height }: Box, paint: (context: CanvasRenderingContext2D) => void): void {
    if (width === 0 || height === 0) return;
    const context = cpuCanvas(width, height);
    context.translate(-x, -y);
    paint(context);

    // Babylon uploads a canvas only as a whole texture, and privacy settings spoil pixels that are read back.
    this.whileBound((gl) => {
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, context.canvas);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    });
    freeCanvas(context.canvas);
  }

  private whileBound(upload: (gl: WebGLRenderingContext) => void): void {
    const engine = this._getEngine() as Engine | null;
    if (!engine) return;
    const gl = engine._gl;
    engine._bindTextureDirectly(gl.TEXTURE_2D, this.getInternalTexture(), true);
    engine._unpackFlipY(false);
    upload(gl);
    engine._bindTextureDirectly(gl.TEXTURE_2D, null);
  }
}
