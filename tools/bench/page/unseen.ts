import { frameWanted } from './frames.ts';

const canvasOf = (): HTMLCanvasElement => document.querySelector('canvas') as HTMLCanvasElement;

/** A screen's refresh leaves the GPU time to catch up. Without it, calls pile up until one has to wait for them all. */
export const waitForGpu = (): void => void canvasOf().getContext('webgl2')?.getError();

/**
 * Runs `frames` with every WebGL call made but no pixel filled. Filling them in software is slow, and
 * takes the cores from the script, as a GPU would not.
 */
export async function unseen<Result>(frames: () => Promise<Result>): Promise<Result> {
  await frameWanted();
  const canvas = canvasOf();
  const gl = canvas.getContext('webgl2');
  gl?.enable(gl.RASTERIZER_DISCARD);
  canvas.style.visibility = 'hidden';
  const result = await frames();
  gl?.disable(gl.RASTERIZER_DISCARD);
  canvas.style.visibility = '';
  return result;
}
