import { MENU_SOUNDS } from '../../../assets/sounds/menu.ts';
import { box, grow, placeOn } from '../../engine/render/box.ts';
import { Panel } from '../../engine/render/panel.ts';
import type { Needs } from '../shell/services.ts';
import { centred } from '../widgets/menu/menu.ts';
import { textBlock } from '../widgets/text-block.ts';

const BEAT_MS = 420;
const BEATS = 3;
const PLACE = centred(190, 140, 170);

/** Three, two, one: time to put fingers back on the keys before a run goes on. */
export class Countdown {
  private leftMs = BEATS * BEAT_MS;
  private readonly panel: Panel;
  private readonly digit = textBlock({
    text: '',
    size: 150,
    colour: 'red',
    outline: { colour: 'ink', width: 6 },
  });

  constructor(private readonly needs: Needs<'stage' | 'speaker' | 'display'>) {
    this.panel = new Panel(needs.stage, PLACE, needs.display.layout.page.scale, 1);
    this.panel.add(this.digit, box(0, 0, PLACE.width, PLACE.height));
  }

  get isDone(): boolean {
    return this.leftMs <= 0;
  }

  frame(elapsedMs: number): void {
    const beat = Math.ceil(this.leftMs / BEAT_MS);
    if (this.digit.text !== `${beat}`) {
      this.digit.text = `${beat}`;
      this.needs.speaker.play(MENU_SOUNDS.count);
    }
    const spent = beat - this.leftMs / BEAT_MS;
    const { place, scale } = this.needs.display.layout.page;
    this.panel.draw(placeOn(place, scale, grow(PLACE, -14 * spent)), 1 - spent ** 4);
    this.panel.flush();
    this.leftMs -= elapsedMs;
  }

  dispose(): void {
    this.panel.dispose();
  }
}
