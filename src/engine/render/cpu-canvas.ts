/** Pixels a side, of any canvas or texture. iOS 17 leaves a canvas of more than this squared blank. */
export const MAX_SIDE = 4096;

/** A canvas for many small paths, which are quicker on the CPU than through the GPU's queue and shaders. */
export function cpuCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Safari counts a canvas against a limit until it is collected, unless it is emptied. */
export function freeCanvas(canvas: { width: number; height: number }): void {
  canvas.width = canvas.height = 0;
}
