const canvasOf = (): HTMLCanvasElement => document.querySelector('canvas') as HTMLCanvasElement;

/** Rushed frames pile up calls, which the next frame on the screen would have to wait for. */
export const waitForGpu = (): void => void canvasOf().getContext('webgl2')?.getError();

/**
 * From now on every WebGL call is made, but no pixel is filled. Filling them in software is slow, and
 * takes the cores from the script, as a GPU would not.
 */
export function discardPixels(): void {
  const canvas = canvasOf();
  const gl = canvas.getContext('webgl2');
  gl?.enable(gl.RASTERIZER_DISCARD);
  canvas.style.visibility = 'hidden';
}
