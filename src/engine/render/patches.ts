// A texture that is filled in patch by patch needs no canvas of its own size, and a change uploads only its patch.
// Babylon uploads a canvas only as a whole texture, and privacy settings spoil pixels that are read back.
import type { Engine } from '@babylonjs/core/Engines/engine.pure.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.pure.js';
import type { Vec } from '../sim/vec.ts';
import { freeCanvas } from './cpu-canvas.ts';

/** Makes room for `texture` on the GPU, all of it clear. */
export function allocate(texture: BaseTexture): void {
  const { width, height } = texture.getSize();
  whileBound(texture, (gl) =>
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null),
  );
  if (texture._texture) texture._texture.isReady = true;
}

/** Moves what is on `canvas` into `texture`, premultiplied so that clear texels add no dark halo. */
export function patch(texture: BaseTexture, { x, y }: Vec, canvas: HTMLCanvasElement): void {
  if (canvas.width === 0 || canvas.height === 0) return;
  whileBound(texture, (gl) => {
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  });
  freeCanvas(canvas);
}

function whileBound(texture: BaseTexture, upload: (gl: WebGLRenderingContext) => void): void {
  const engine = texture.getScene()?.getEngine() as Engine | undefined;
  if (!engine) return;
  const gl = engine._gl;
  engine._bindTextureDirectly(gl.TEXTURE_2D, texture.getInternalTexture(), true);
  engine._unpackFlipY(false);
  upload(gl);
  engine._bindTextureDirectly(gl.TEXTURE_2D, null);
}
