import { RegisterEnginesExtensionsEngineDynamicTexture } from '@babylonjs/core/Engines/Extensions/engine.dynamicTexture.pure.js';
import { Texture } from '@babylonjs/core/Materials/Textures/texture.pure.js';
import type { Scene } from '@babylonjs/core/scene.pure.js';
import { allocate } from './patches.ts';

/** A texture that is filled in drawing by drawing, and has no copy outside the GPU. */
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
    allocate(this);
    this.onBlank();
  }
}
