import { GRADE_COLOURS } from '../../../../../assets/art/daily/stickers.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { SpriteFont } from '../../../../engine/render/sprite-font.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { BRONZE_STAGES, medalOf, rankOf, type Medal, type Prize } from '../../../../entities/daily/medals.ts';
import { gradeOf, STAGE_COUNT } from '../../../../entities/daily/stages.ts';
import type { ClimbFrames } from '../../../modes/climb/views/climb-atlas.ts';
import { formatNumber } from '../../../text/format.ts';
import { wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { DailyGame } from './daily-game.ts';

/** Just under the top bar. */
const Y = PAGE_HEIGHT - 92;
const STAGE_ROOM = 16;
const MEDAL_ROOM = 28;
const UNWON_ALPHA = 0.5;
const TEXT = { size: 24, anchor: 1, tint: TINTS.ink };

/** The stages so far, each medal at the place where it is won, and what gold takes. */
export class Track {
  medal: Medal;
  private clock = 0;
  private wonAt = -Infinity;
  /** Worded when it changes, not in every frame. */
  private goal = { count: -1, text: '' };

  constructor(
    private readonly frames: ClimbFrames,
    private readonly font: SpriteFont,
    private readonly game: DailyGame,
  ) {
    this.medal = medalOf(game);
  }

  /** Returns whether a better medal has just been won. */
  advance(seconds: number): boolean {
    const medal = medalOf(this.game);
    const isNew = medal !== this.medal;
    this.clock += seconds;
    this.medal = medal;
    if (isNew) this.wonAt = this.clock;
    return isNew;
  }

  /** On the page. */
  draw(batch: SpriteBatch): void {
    const slip = this.frames['track-slip'];
    let left = PAGE_WIDTH - slip.width + 6;
    const take = (room: number): number => (left += room) - room / 2;
    batch.draw(slip, PAGE_WIDTH - 4 - slip.width / 2, Y, 1, 1, 0, 0.88);
    for (let stage = 0; stage < STAGE_COUNT; stage++) {
      if (stage === BRONZE_STAGES) this.drawMedal(batch, 'bronze', take(MEDAL_ROOM));
      this.drawStage(batch, stage, take(STAGE_ROOM));
    }
    this.drawMedal(batch, 'silver', take(MEDAL_ROOM));
    this.drawMedal(batch, 'gold', take(MEDAL_ROOM));
    this.drawGoal(batch);
  }

  private drawStage(batch: SpriteBatch, stage: number, x: number): void {
    const { passed } = this.game.stages;
    const lost = passed[stage];
    const tint = TINTS[GRADE_COLOURS[lost === undefined ? 'ahead' : gradeOf(lost)]];
    const y = Y + (stage === passed.length ? 2 + 3 * Math.sin(this.clock * 6) : 0);
    batch.draw(this.frames['track-stage'], x, y, 1, 1, 0, 1, tint);
  }

  private drawMedal(batch: SpriteBatch, prize: Prize, x: number): void {
    const isWon = rankOf(this.medal) >= rankOf(prize);
    const pop = prize === this.medal ? 0.9 * wobble((this.clock - this.wonAt) / 2) : 0;
    const scale = (isWon ? 0.92 : 0.74) + pop;
    batch.draw(this.frames[`medal ${prize}`], x, Y, scale, scale, 0, isWon ? 1 : UNWON_ALPHA);
  }

  /** The top bar has the score already, so only stars are counted here. */
  private drawGoal(batch: SpriteBatch): void {
    const { frames, font, game } = this;
    const { of, least } = game.stages.gold;
    const count = of === 'score' ? 0 : game[of];
    if (count !== this.goal.count)
      this.goal = { count, text: of === 'score' ? formatNumber(least) : `${count}/${least}` };
    const right = PAGE_WIDTH - (of === 'score' ? 20 : 36);
    if (game[of] >= least) batch.stretch(frames.swipe, PAGE_WIDTH - 59, Y, 100, 30, 0.9, TINTS.yellow);
    font.draw(batch, this.goal.text, right, Y, TEXT);
    if (of !== 'score') batch.draw(frames.star, right + 12, Y, 0.8, 0.8, 0, 1, TINTS.yellow);
  }
}
