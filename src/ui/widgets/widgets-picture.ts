import { FONT, PALETTE } from '../../../assets/art/palette.ts';
import { centreOf } from '../../engine/render/box.ts';
import { cpuCanvas } from '../../engine/render/cpu-canvas.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Label, Picture, Widget } from './menu/menu.ts';
import { veil } from './menu/menu-sheet.ts';

/** Pixels of the file a page pixel. */
const DENSITY = 2;
const ANCHORS = { left: 0, centre: 0.5, right: 1 };

/** A menu's labels and pictures, on the top `height` page pixels of the paper. */
export interface WidgetsPicture {
  readonly widgets: readonly Widget[];
  readonly height: number;
}

/** As a PNG file. Each label is one line. */
export async function pictureFile(name: string, { widgets, height }: WidgetsPicture): Promise<File> {
  const context = cpuCanvas(PAGE_WIDTH * DENSITY, height * DENSITY);
  const place = { x: 0, y: 0, width: PAGE_WIDTH, height };
  context.scale(DENSITY, DENSITY);
  for (const widget of [{ kind: 'picture', place, drawing: veil(place, 1) } as const, ...widgets]) {
    context.save();
    if (widget.kind === 'picture') paintPicture(context, widget);
    if (widget.kind === 'label') paintLabel(context, widget);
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

function paintLabel(
  context: CanvasRenderingContext2D,
  { place, text, size, colour = 'ink', align = 'centre' }: Label,
): void {
  context.font = `${size}px "${FONT}", sans-serif`;
  context.fillStyle = PALETTE[colour];
  context.textAlign = align === 'centre' ? 'center' : align;
  context.fillText(text, place.x + ANCHORS[align] * place.width, centreOf(place).y + size / 3, place.width);
}
