import type { Frame } from '../../engine/render/atlas.ts';
import { box, placeOn, type Box, type Size } from '../../engine/render/box.ts';
import type { Panel } from '../../engine/render/panel.ts';
import type { Sheet } from '../layout.ts';
import { formatNumber } from '../text/format.ts';
import { HANDWRITING } from '../text/handwriting.ts';
import { textBlock, type TextBlock } from '../widgets/text-block.ts';

/** On the page. A score in the millions shrinks to fit, clear of what a mode shows beside it. */
const PLACE = box(18, 6, 166, 54);
const SIZE = 46;
const DIGITS = '0123456789';

/** One for each digit, and one for the mark between thousands. */
export const DIGIT_CELLS: readonly Size[] = Array.from(`${DIGITS},`, () => ({
  width: 36,
  height: PLACE.height,
}));

/** The score changes in nearly every frame. So the GUI letters each digit once, and the score is set from those. */
export class ScoreDigits {
  private readonly parts: Frame[];
  private readonly mark: TextBlock;

  constructor(
    private readonly panel: Panel,
    cells: readonly Box[],
    private readonly page: Sheet,
  ) {
    const blocks = cells.map((cell, index) =>
      panel.add(textBlock({ text: DIGITS.charAt(index), size: SIZE }), cell),
    );
    this.mark = blocks[DIGITS.length] as TextBlock;
    this.parts = cells.map((cell) => panel.part(cell));
  }

  draw(score: number): void {
    const text = formatNumber(score);
    let width = 0;
    for (const character of text) width += HANDWRITING.advanceOf(character) * SIZE;
    const shrink = Math.min(1, PLACE.width / width);
    let x = PLACE.x;
    for (const character of text) {
      const advance = HANDWRITING.advanceOf(character) * SIZE * shrink;
      const part = this.partOf(character);
      const [across, down] = [part.width * shrink, part.height * shrink];
      const place = box(x + (advance - across) / 2, PLACE.y + (PLACE.height - down) / 2, across, down);
      this.panel.draw(placeOn(this.page.place, this.page.scale, place), 1, part);
      x += advance;
    }
  }

  private partOf(character: string): Frame {
    const digit = DIGITS.indexOf(character);
    if (digit < 0) this.mark.text = character;
    return this.parts.at(digit) as Frame;
  }
}
