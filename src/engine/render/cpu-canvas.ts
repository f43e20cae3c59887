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

let onlooker: CanvasRenderingContext2D | undefined;

/** A browser only notes what is drawn until the pixels are wanted. This has it fill them now, where that can be timed. */
export function rasterise(canvas: HTMLCanvasElement): void {
  onlooker ??= cpuCanvas(1, 1);
  onlooker.drawImage(canvas, 0, 0);
  // Lets go of the picture, or the next mark would have to copy it.
  onlooker.clearRect(0, 0, 1, 1);
}
