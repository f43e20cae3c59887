import type { BricksEvent } from '../../../../../entities/bricks/events.ts';
import type { Met } from '../../../../../entities/bricks/feats.ts';
import { t } from '../../text.ts';
import { HEAT_LOOKS } from './heat-view.ts';

/** How long a lesson shows. */
const SECONDS = 4;

/** Tells a player of stars, of each step of heat and of the finale, the first time that they meet it. */
export class PaceLessons {
  private readonly waiting: string[] = [];
  private age = 0;
  private readonly met: Met;

  constructor(met: Met) {
    this.met = { ...met };
  }

  get current(): { readonly text: string; readonly alpha: number } | undefined {
    const [text] = this.waiting;
    return text === undefined
      ? undefined
      : { text, alpha: Math.min(1, 5 * this.age, 4 * (SECONDS - this.age)) };
  }

  react(event: BricksEvent): void {
    const { met, waiting } = this;
    if (event.type === 'star-caught' && !met.stars) {
      met.stars = 1;
      waiting.push(t('lesson.stars'));
    } else if (event.type === 'heat-changed' && event.step > met.heat) {
      met.heat = event.step;
      const name = HEAT_LOOKS[event.step]?.name;
      if (name) waiting.push(t(`lesson.${name}`));
    } else if (event.type === 'finale-began' && !met.finale) {
      // It cannot wait for its turn.
      met.finale = 1;
      waiting.splice(0, Infinity, t('lesson.finale'));
      this.age = 0;
    }
  }

  advance(seconds: number): void {
    if (this.waiting.length === 0 || (this.age += seconds) < SECONDS) return;
    this.waiting.shift();
    this.age = 0;
  }
}
