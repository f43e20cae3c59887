/** A canvas for many small paths, which are quicker on the CPU than through the GPU's queue and shaders. */
export function cpuCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}
