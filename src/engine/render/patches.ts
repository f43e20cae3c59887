// A texture that is filled in patch by patch needs no canvas of its own size, and a change uploads only its patch.
// Babylon uploads a canvas only as a whole texture, and privacy settings spoil pixels that are read back.
import type { Engine } from '@babylonjs/core/Engines/engine.pure.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.pure.js';
import type { Chore } from '../sim/chore.ts';
import type { Box } from './box.ts';
import { cpuCanvas, freeCanvas, rasterise } from './cpu-canvas.ts';
import type { Mark } from './drawing.ts';

/** Steps cost a little each, which a patch that is wanted at once saves. */
const MARKS_A_STEP = { spread: 2, 'at once': Infinity };

/** Each texture's last canvas, emptied. It is used again, as a thousand dead ones nearly double a garbage collection. */
const spareContexts = new WeakMap<BaseTexture, CanvasRenderingContext2D>();

export type Pace = keyof typeof MARKS_A_STEP;

/** Makes room for `texture` on the GPU, all of it clear. */
export function allocate(texture: BaseTexture): void {
  const { width, height } = texture.getSize();
  whileBound(texture, (gl) =>
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null),
  );
  if (texture._texture) texture._texture.isReady = true;
}

/**
 * Replaces a box of whole texels, premultiplied so that clear ones add no dark halo. The marks work in texels from the
 * texture's corner. Nothing shows before the last step.
 */
export function* patching(
  texture: BaseTexture,
  { x, y, width, height }: Box,
  marks: readonly Mark[],
  pace: Pace,
): Chore {
  if (width === 0 || height === 0) return;
  const context = spareContexts.get(texture) ?? cpuCanvas(0, 0);
  spareContexts.delete(texture);
  // A new size also resets the transform, the clip and the styles.
  const canvas = Object.assign(context.canvas, { width, height });
  try {
    context.translate(-x, -y);
    for (const [index, mark] of marks.entries()) {
      mark(context);
      if ((index + 1) % MARKS_A_STEP[pace] > 0) continue;
      rasterise(canvas);
      yield;
    }
    whileBound(texture, (gl) => {
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    });
  } finally {
    freeCanvas(canvas);
    spareContexts.set(texture, context);
  }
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
