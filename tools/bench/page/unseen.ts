import { frameWanted } from './frames.ts';

/**
 * Runs `frames` with every WebGL call made but no pixel filled. Filling them in software is slow, and
 * takes the cores from the script, as a GPU would not.
 */
export async function unseen<Result>(frames: () => Promise<Result>): Promise<Result> {
  await frameWanted();
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  const gl = canvas.getContext('webgl2');
  gl?.enable(gl.RASTERIZER_DISCARD);
  canvas.style.visibility = 'hidden';
  const result = await frames();
  gl?.disable(gl.RASTERIZER_DISCARD);
  canvas.style.visibility = '';
  return result;
}
