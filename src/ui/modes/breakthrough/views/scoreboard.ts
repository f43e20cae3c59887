import type { Figure } from '../../../../../assets/art/breakthrough/numerals.ts';
import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from '../../../../entities/breakthrough/events.ts';
import { formatNumber } from '../../../text/format.ts';
import { wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawSliced } from '../../bricks/views/sliced.ts';
import { t } from '../text.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';
import { HealthGauge } from '../../bricks/views/guardians/health-gauge.ts';

/** The multipliers at which the rosette changes colour and the tune gains a layer. */
const TIERS = [2, 4, 7, 11, 17, 26];
const TIER_TINTS = [TINTS.white, 0xfff0b0, TINTS.yellow, TINTS.orange, TINTS.pink, 0xc3adff, 0x7fe3d0];

/** From 0 to the number of tiers. */
export const tierOf = (multiplier: number): number => TIERS.findLastIndex((least) => multiplier >= least) + 1;

/** In the top bar, between the score and the hearts. */
export const ROSETTE = { x: 230, y: PAGE_HEIGHT - 43 };
const FIGURE_WIDTH = 29;
/** Just under the top bar. */
const TAB_Y = PAGE_HEIGHT - 85;
const TAB_HEIGHT = 36;
const PIP_GAP = 13.5;
const LABEL = { size: 26, tint: TINTS.ink, anchor: 0 };
const GAUGE = { width: 300, phases: 3, belowFloor: 56 };

/** The multiplier, the purse and the wall's place in the notebook, on the page. */
export class Scoreboard {
  private readonly gauge: HealthGauge;
  private clock = 0;
  private gainedAt = -Infinity;
  private lostAt = -Infinity;
  private caughtAt = -Infinity;
  /** Worded when they change, not in every frame. */
  private purse = { count: -1, text: '' };
  private place = { number: 0, text: '' };

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
  ) {
    this.gauge = new HealthGauge(kit, GAUGE.width, GAUGE.phases);
  }

  react(event: BreakthroughEvent): void {
    if (event.type === 'star-caught' && this.clock - this.caughtAt > 0.15) this.caughtAt = this.clock;
    if (event.type !== 'multiplier-changed') return;
    const { multiplier, previous } = event;
    const tiers = tierOf(multiplier) - tierOf(previous);
    if (multiplier > previous) this.gainedAt = this.clock;
    else this.lostAt = this.clock;
    if (tiers > 0) this.kit.sound.play(BREAKTHROUGH_SOUNDS.multiplierUp, tierOf(multiplier) - 6);
    if (tiers < 0) this.kit.sound.play(BREAKTHROUGH_SOUNDS.multiplierDown);
  }

  /** These go behind the play, so that they hide nothing. */
  drawTabs(back: SpriteBatch, seconds: number): void {
    this.clock += seconds;
    this.drawPurse(back);
    // The Daily's track takes its place.
    if (!this.game.stages) this.drawPlace(back);
  }

  /** Under the floor, because a guardian's head reaches the top bar. */
  drawHealth(front: SpriteBatch, seconds: number): void {
    const { arena, cameraY } = this.game;
    if (arena.phase === 'fighting' && arena.guardian?.weakest)
      this.gauge.draw(front, arena.guardian, arena.floorY - cameraY - GAUGE.belowFloor, seconds);
  }

  drawMultiplier(front: SpriteBatch): void {
    const { frames } = this.kit;
    const { multiplier } = this.game;
    const tier = tierOf(multiplier);
    const slump = Math.max(0, 1 - 2 * (this.clock - this.lostAt));
    const size = 0.86 + 0.02 * tier + 0.25 * wobble(this.clock - this.gainedAt) - 0.2 * slump;
    const x = ROSETTE.x + 7 * wobble(this.clock - this.lostAt);
    const tint = slump > 0.4 ? TINTS.grid : TIER_TINTS[tier];
    front.draw(frames.rosette, x, ROSETTE.y, size, size, 0.12 * Math.sin(this.clock * (1 + tier)), 1, tint);
    const figures = String(multiplier);
    const scale = size * Math.min(1.15, 2.4 / (figures.length + 0.7));
    let left = x - (FIGURE_WIDTH * scale * (figures.length + 0.7)) / 2 - 2;
    for (const figure of `×${figures}`) {
      const share = figure === '×' ? 0.7 : 1;
      const frame = frames[`numeral ${figure as Figure}`];
      front.draw(frame, left + (FIGURE_WIDTH * scale * share) / 2, ROSETTE.y, scale * share);
      left += FIGURE_WIDTH * scale * share;
    }
  }

  private drawPurse(batch: SpriteBatch): void {
    const { flourishes, frames } = this.kit;
    const { purse } = this.game;
    if (purse !== this.purse.count) this.purse = { count: purse, text: formatNumber(purse) };
    const width = flourishes.font.widthOf(this.purse.text, LABEL.size) + 52;
    drawSliced(batch, frames.slip, 8 + width / 2, TAB_Y, width, TAB_HEIGHT);
    batch.draw(frames['gold-star'], 28, TAB_Y, 1 + 0.4 * wobble(this.clock - this.caughtAt));
    flourishes.font.draw(batch, this.purse.text, 45, TAB_Y, LABEL);
  }

  /** A pip for each wall: a brick, or a guardian's eye. Endless play has only the number. */
  private drawPlace(batch: SpriteBatch): void {
    const { flourishes, frames } = this.kit;
    const { arena, rules, wallsCleared } = this.game;
    const { number } = arena;
    const walls = rules.notebook?.walls ?? 0;
    const isEndless = number > walls;
    if (number !== this.place.number)
      this.place = {
        number,
        text: isEndless ? t('wall.counter', { number }) : t('wall.place', { number, walls }),
      };
    const right = PAGE_WIDTH - 8;
    const pipsWidth = isEndless ? 0 : walls * PIP_GAP + 8;
    const width = flourishes.font.widthOf(this.place.text, LABEL.size) + pipsWidth + 22;
    drawSliced(batch, frames.slip, right - width / 2, TAB_Y, width, TAB_HEIGHT);
    flourishes.font.draw(batch, this.place.text, right - width + 11, TAB_Y, LABEL);
    for (let wall = 1; wall <= walls && !isEndless; wall++) {
      const x = right - 17 - (walls - wall) * PIP_GAP;
      const isGuardian = wall % rules.wall.guardianEvery === 0;
      const tint = wall <= wallsCleared ? TINTS.green : wall === number ? TINTS.yellow : TINTS.white;
      const y = TAB_Y + (wall === number ? 2 * Math.sin(this.clock * 6) : 0);
      batch.draw(frames[isGuardian ? 'pip-guardian' : 'pip'], x, y, 1, 1, 0, 1, tint);
    }
  }
}
