import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import { ease, wobble } from '../../../views/animation.ts';
import { pitchOfChain } from '../../bricks/views/wall-view.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawWrapped } from '../../../views/wrapped.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

/** Above the hopper's centre. */
const VISOR_Y = 50;
/** The clear paper around the visor in its frame. */
const VISOR_MARGIN = 12;

/** The zone in which the hopper heads a ball, and the header itself. */
export class HeaderView {
  private width = 0;
  private sinceHeader = Infinity;

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
  ) {}

  head(at: Vec, streak: number): void {
    const { flourishes, jolt, sound } = this.kit;
    this.sinceHeader = 0;
    flourishes.ring(at, TINTS.orange, 0.8);
    flourishes.stars(at, 3);
    jolt.strike(2.5);
    sound.play(BREAKTHROUGH_SOUNDS.header, pitchOfChain(streak) / 2);
  }

  /** `hopper` is where it is drawn, on the page. */
  draw(batch: SpriteBatch, hopper: Vec, seconds: number): void {
    const { arena, kit, state } = this.game;
    const { visor } = this.kit.frames;
    const isUp = state === 'playing' && arena.phase === 'fighting';
    this.width = ease(this.width, isUp ? kit.stats.headerWidth : 0, 14, seconds);
    this.sinceHeader += seconds;
    const alpha = Math.min(1, this.width / 60 - 0.1);
    const height = visor.height * (1 + 0.5 * wobble(this.sinceHeader));
    const width = this.width + VISOR_MARGIN;
    drawWrapped(hopper.x, width / 2, (x) =>
      batch.stretch(visor, x, hopper.y + VISOR_Y, width, height, alpha),
    );
  }
}
