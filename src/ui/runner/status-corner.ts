import { ICONS } from '../../../assets/art/interface.ts';
import type { Frame } from '../../engine/render/atlas.ts';
import { box, placeOn, type Box } from '../../engine/render/box.ts';
import { DrawingControl } from '../../engine/render/drawing-control.ts';
import type { Panel } from '../../engine/render/panel.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import type { Sheet } from '../layout.ts';
import { textBlock, type TextBlock } from '../widgets/text-block.ts';

/** On the page. */
export const STATUS = box(276, 10, 252, 44);
const ICON = STATUS.height;
/** More hearts than this are shown as one heart and a number. */
const MAX_HEARTS = 4;

/** The hearts and the pause sign, at the right of the top bar. */
export class StatusCorner {
  /** From the right. */
  private readonly icons: DrawingControl[];
  private readonly count: TextBlock;
  private readonly part: Frame;
  private readonly place: Box;
  private shownHearts: number | undefined;

  constructor(
    private readonly panel: Panel,
    cell: Box,
    page: Sheet,
  ) {
    const fromRight = (gap: number): Box => box(cell.x + STATUS.width - ICON - gap, cell.y, ICON, ICON);
    const heartPlace = (slot: number): Box => fromRight(66 + slot * (ICON + 2));
    panel.add(new DrawingControl(ICONS.pause), fromRight(0));
    this.icons = Array.from({ length: MAX_HEARTS }, (_, slot) =>
      panel.add(new DrawingControl(ICONS.heart), heartPlace(slot)),
    );
    this.count = panel.add(textBlock({ text: '', size: 34, align: 'left' }), { ...heartPlace(0), width: 62 });
    this.part = panel.part(cell);
    this.place = placeOn(page.place, page.scale, { ...cell, x: STATUS.x, y: STATUS.y });
  }

  /** A lost heart leaves an empty one, up to `mostHearts`. */
  draw(hearts: number, mostHearts: number): void {
    if (hearts !== this.shownHearts) this.showHearts(hearts, mostHearts);
    this.panel.draw(this.place, 1, this.part);
  }

  private showHearts(hearts: number, mostHearts: number): void {
    const isCounted = hearts > MAX_HEARTS;
    const slots = clamp(mostHearts, hearts, MAX_HEARTS);
    this.shownHearts = hearts;
    this.count.text = isCounted ? `×${hearts}` : '';
    this.icons.forEach((icon, slot) => {
      icon.isVisible = isCounted ? slot === 1 : slot < slots;
      icon.show(ICONS[isCounted || slots - slot <= hearts ? 'heart' : 'heart-empty']);
    });
  }
}
