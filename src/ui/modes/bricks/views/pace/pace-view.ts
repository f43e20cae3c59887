import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { PAGE_HEIGHT } from '../../../../../engine/sim/units.ts';
import type { BricksGame } from '../../../../../entities/bricks/bricks-game.ts';
import type { BricksEvent } from '../../../../../entities/bricks/events.ts';
import type { Met } from '../../../../../entities/bricks/feats.ts';
import { wobble } from '../../../../views/animation.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { PaceKit } from '../bricks-kit.ts';
import { StarsView } from '../stars-view.ts';
import { FinaleView } from './finale-view.ts';
import { HeatView } from './heat-view.ts';
import { PaceLessons } from './pace-lessons.ts';

/** Between the score and the hearts. */
const COUNT = { x: 200, y: PAGE_HEIGHT - 32, style: { size: 32, tint: TINTS.ink, anchor: 0 } };

/** Heat, stars and the finale, for rules that have them. */
export class PaceView {
  readonly heat: HeatView;
  readonly finale: FinaleView;
  readonly lessons: PaceLessons | undefined;
  private readonly stars: StarsView;
  private sinceCatch = Infinity;

  /** Without `met`, as in a replay, it teaches nothing. */
  constructor(
    private readonly kit: PaceKit,
    private readonly game: BricksGame,
    met?: Met,
  ) {
    this.heat = new HeatView(kit, game);
    this.finale = new FinaleView(kit, game);
    this.stars = new StarsView(kit);
    this.lessons = met && new PaceLessons(met);
    kit.flourishes.starFrame = kit.frames.twinkle;
  }

  react(event: BricksEvent): void {
    this.heat.react(event);
    this.finale.react(event);
    this.lessons?.react(event);
    if (event.type !== 'star-caught') return;
    this.stars.catch(event);
    if (this.sinceCatch > 0.15) this.sinceCatch = 0;
  }

  /** Stars go here, so that they hide no brick. */
  drawUnderBricks(world: SpriteBatch, blend: number, seconds: number): void {
    const { field, state } = this.game;
    this.sinceCatch += seconds;
    this.lessons?.advance(seconds);
    this.finale.drawBeam(world, blend, seconds);
    if (state === 'playing') this.stars.draw(world, field.pace?.spill.stars ?? [], blend, seconds);
  }

  drawUnderBalls(world: SpriteBatch, blend: number): void {
    this.finale.drawRockets(world, blend);
    this.heat.drawFlames(world, blend);
  }

  drawOnTopBar(front: SpriteBatch): void {
    const { flourishes, frames } = this.kit;
    front.draw(frames['gold-star'], COUNT.x, COUNT.y, 1.05 + 0.3 * wobble(this.sinceCatch));
    flourishes.font.draw(front, String(this.game.starsCaught), COUNT.x + 18, COUNT.y, COUNT.style);
  }
}
