import { cpuCanvas, freeCanvas } from '../../engine/render/cpu-canvas.ts';
import type { Pixels } from '../../entities/bricks/editor/picture.ts';
import {
  MAX_PICTURE_MEGABYTES,
  MAX_PICTURE_MEGAPIXELS,
  pictureSize,
} from '../../entities/bricks/editor/picture-size.ts';
import { t } from './text.ts';

/** Several pixels for each cell of the finest grid. */
const WORKING_SIDE = 320;

/** A picture's pixels, scaled to a size that is quick to work on, or else why it is refused. */
export async function readPicture(file: File): Promise<Pixels | string> {
  if (file.size > MAX_PICTURE_MEGABYTES * 2 ** 20) return t('picture.heavy', { most: MAX_PICTURE_MEGABYTES });
  try {
    const size = pictureSize(await file.arrayBuffer());
    if (!size) return t('picture.unknown');
    const [width, height] = size;
    if (width * height > MAX_PICTURE_MEGAPIXELS * 1e6)
      return t('picture.vast', { width, height, most: MAX_PICTURE_MEGAPIXELS });
    return shrunk(await createImageBitmap(file));
  } catch {
    return t('picture.damaged');
  }
}

function shrunk(bitmap: ImageBitmap): Pixels {
  const scale = Math.min(1, WORKING_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = cpuCanvas(width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  bitmap.close();
  freeCanvas(context.canvas);
  return pixels;
}
