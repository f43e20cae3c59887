import { ICONS } from '../../../assets/art/interface.ts';
import { box, type Box } from '../../engine/render/box.ts';
import { DrawingControl } from '../../engine/render/drawing-control.ts';
import type { Panel } from '../../engine/render/panel.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import { textBlock, type TextBlock } from '../widgets/text-block.ts';

/** More hearts than this are shown as one heart and a number. */
const MAX_HEARTS = 4;

/** On the top bar, counted from the right. */
const placeOf = (slot: number): Box => box(418 - slot * 46, 10, 44, 44);

/** The hearts on the top bar. Their controls are kept, since adding one has the whole panel painted again. */
export class Hearts {
  private readonly icons: DrawingControl[];
  private readonly count: TextBlock;
  private shown: number | undefined;

  constructor(panel: Panel) {
    this.icons = Array.from({ length: MAX_HEARTS }, (_, slot) =>
      panel.add(new DrawingControl(ICONS.heart), placeOf(slot)),
    );
    this.count = panel.add(textBlock({ text: '', size: 34, align: 'left' }), { ...placeOf(0), width: 62 });
  }

  /** A lost heart leaves an empty one, up to `most`. */
  show(hearts: number, most: number): void {
    if (hearts === this.shown) return;
    this.shown = hearts;
    const isCounted = hearts > MAX_HEARTS;
    const slots = clamp(most, hearts, MAX_HEARTS);
    this.count.text = isCounted ? `×${hearts}` : '';
    this.icons.forEach((icon, slot) => {
      icon.isVisible = isCounted ? slot === 1 : slot < slots;
      icon.show(ICONS[isCounted || slots - slot <= hearts ? 'heart' : 'heart-empty']);
    });
  }
}
