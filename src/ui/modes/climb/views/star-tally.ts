import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { freeGone } from '../../../../engine/sim/entity.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { ClimbGame } from '../../../../entities/climb/climb-game.ts';
import type { ClimbEvent } from '../../../../entities/climb/events.ts';
import { wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';

/** Between the score and the hearts. */
const PLACE = { x: 192, y: PAGE_HEIGHT - 32 };
const STYLE = { size: 36, tint: TINTS.ink, anchor: 0 };
const FLIGHT_SECONDS = 0.4;
/** Seconds between the stars of a finale's prize. */
const STAGGER = 0.035;

/** The run's stars in the top bar. Each flies there, and counts as it arrives. It draws on the page. */
export class StarTally {
  private readonly flying: (Vec & { leavesAt: number; gone: boolean })[] = [];
  private arrivedAt = -Infinity;

  constructor(
    private readonly kit: ClimbKit,
    private readonly game: Pick<ClimbGame, 'starsCaught'>,
  ) {}

  react(event: ClimbEvent): void {
    const { cameraY, seconds } = this.kit.moment;
    const count = event.type === 'finale-passed' ? event.stars : Number(event.type === 'star-taken');
    for (let star = 0; star < count; star++) {
      const x = event.x + 90 * Math.sin(star * 2.4);
      this.flying.push({ x, y: event.y - cameraY, leavesAt: seconds + star * STAGGER, gone: false });
    }
  }

  draw(batch: SpriteBatch): void {
    const { flourishes, frames, moment } = this.kit;
    const picture = frames['big-star'];
    for (const star of this.flying) {
      const share = (moment.seconds - star.leavesAt) / FLIGHT_SECONDS;
      star.gone = share >= 1;
      if (star.gone) this.arrivedAt = moment.seconds;
      else if (share >= 0)
        batch.draw(
          picture,
          lerp(star.x, PLACE.x, share),
          lerp(star.y, PLACE.y, share ** 2),
          0.55,
          0.55,
          6 * share,
          0.85,
        );
    }
    freeGone(this.flying);
    const size = 0.78 + 0.25 * wobble(moment.seconds - this.arrivedAt);
    const count = Math.max(0, this.game.starsCaught - this.flying.length);
    batch.draw(picture, PLACE.x, PLACE.y, size, size);
    flourishes.font.draw(batch, String(count), PLACE.x + 22, PLACE.y, STYLE);
  }
}
