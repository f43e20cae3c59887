import { PALETTE } from '../../../assets/art/palette.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import type { Aim } from '../runner/mode-ui.ts';
import { element } from '../widgets/element.ts';
import { sticker } from './sticker.ts';

/** Something to reach: its picture, its words and a bar. */
export class AimLine {
  private readonly picture = element('span', {});
  private readonly text = element('span', {});
  private readonly count = element('small', {});
  private readonly bar = element('span', { className: 'bar' });
  readonly root = element('li', {}, this.picture, this.text, element('div', {}, this.bar, this.count));
  private art: Drawing | undefined;

  /** It touches only what has changed. */
  show({ art, text, count, share, colour }: Aim): void {
    if (art !== this.art) this.picture.replaceChildren(sticker((this.art = art)));
    if (text !== this.text.textContent) this.text.textContent = text;
    if (count !== this.count.textContent) this.count.textContent = count;
    const style = `--share: ${Math.floor(100 * Math.min(1, share))}%; --colour: ${PALETTE[colour]};`;
    if (style !== this.bar.style.cssText) this.bar.style.cssText = style;
  }
}
