import { centreOf } from '../../engine/render/box.ts';
import { cpuCanvas } from '../../engine/render/cpu-canvas.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import { layOutMenu, type PageContent } from './layout/page.ts';
import { veil } from './menu/menu-sheet.ts';
import type { Picture } from './menu/menu.ts';
import { handwritten, write } from './writing.ts';

/** Pixels of the file a page pixel. */
const DENSITY = 2;

/** Labels and pictures, to be laid out on the top `height` page pixels of the paper. */
export interface WidgetsPicture extends PageContent {
  readonly height: number;
}

/** As a PNG file. */
export async function pictureFile(name: string, { height, ...content }: WidgetsPicture): Promise<File> {
  const context = cpuCanvas(PAGE_WIDTH * DENSITY, height * DENSITY);
  const place = { x: 0, y: 0, width: PAGE_WIDTH, height };
  const { widgets } = layOutMenu(content, place, handwritten());
  context.scale(DENSITY, DENSITY);
  for (const widget of [{ kind: 'picture', place, drawing: veil(place, 1) } as const, ...widgets]) {
    context.save();
    if (widget.kind === 'picture') paintPicture(context, widget);
    if (widget.kind === 'label') write(context, widget, widget.place);
    context.restore();
  }
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  return new File(blob ? [blob] : [], name, { type: 'image/png' });
}

function paintPicture(context: CanvasRenderingContext2D, { place, drawing }: Picture): void {
  const { x, y } = centreOf(place);
  const scale = Math.min(place.width / drawing.width, place.height / drawing.height);
  context.transform(scale, 0, 0, scale, x, y);
  drawing.paint(context);
}
