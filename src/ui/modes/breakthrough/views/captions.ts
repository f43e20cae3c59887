import type { Frame } from '../../../../engine/render/atlas.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Stage } from '../../../../engine/render/stage.ts';
import type { Tint } from '../../../../engine/render/tint.ts';
import { clamp, lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import { ease, wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { t } from '../text.ts';
import { isBetOn } from './bet-view.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

/** Out of the hopper's way: under the wall, in the wall's place once it is gone, and below a hopper that has left. */
const HEADLINE_Y = { sealed: 610, bare: 660, left: 290 };
const HEADLINE_SECONDS = 1.5;
const BELOW_FLOOR = 58;
/** On a climb, between the HUD's tabs and a chapter's title. */
const CLIMB_Y = 822;
const LINE = 62;
/** Under a note, the sum has only what is left of the page. */
const LOWERED_SUM = { drop: 48, largest: 40 };
const NOTE_SECONDS = 1;
/** Points that come within this many seconds of the last are added to them. */
const POINTS_SECONDS = 0.9;
const WIDEST = PAGE_WIDTH - 56;

interface Caption {
  readonly text: string;
  readonly tint: Tint;
  readonly picture?: Frame;
  readonly subtitle?: string;
  readonly seconds: number;
  age: number;
}

/** Words that cover nothing: a headline behind the play, and a note and a sum of points aside from it. */
export class Captions {
  private headline: Caption | undefined;
  private headlineY = 0;
  private note: Caption | undefined;
  private readonly sum = { points: 0, text: '', age: Infinity, x: 0 };

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly stage: Stage,
    private readonly game: BreakthroughGame,
  ) {}

  announce(text: string, tint: Tint, subtitle?: string, picture?: Frame): void {
    const { barrier, phase } = this.game.arena;
    this.headlineY = HEADLINE_Y[phase !== 'fighting' ? 'left' : barrier.isBare ? 'bare' : 'sealed'];
    this.note = undefined;
    this.headline = { text, tint, subtitle, picture, seconds: HEADLINE_SECONDS, age: 0 };
  }

  /** A longer note is not cut short by a briefer one. */
  remark(text: string, tint: Tint, seconds = NOTE_SECONDS): void {
    if (!this.note || seconds >= this.note.seconds) this.note = { text, tint, seconds, age: 0 };
  }

  addPoints(points: number): void {
    const { sum } = this;
    if (sum.age > POINTS_SECONDS) [sum.points, sum.x] = [0, this.game.hopper.x];
    sum.points += points;
    sum.text = '';
    sum.age = 0;
  }

  advance(seconds: number): void {
    if (this.game.state === 'choosing') this.headline = undefined;
    if (this.headline && (this.headline.age += seconds) > HEADLINE_SECONDS) this.headline = undefined;
    if (this.note && (this.note.age += seconds) > this.note.seconds) this.note = undefined;
    this.sum.age += seconds;
    this.sum.x = ease(this.sum.x, this.game.hopper.x, 6, seconds);
  }

  /** A lesson takes the note's place. */
  draw(hasLesson: boolean, blend: number): void {
    const { headline, note } = this;
    if (headline) this.drawHeadline(headline, blend);
    if (note && !hasLesson)
      this.drawLine(
        this.asideBatch,
        note.text,
        this.asideY,
        34 + 6 * wobble(note.age),
        note.tint,
        (note.seconds - note.age) * 5,
      );
    if (this.sum.age < POINTS_SECONDS) this.drawSum(note !== undefined || hasLesson);
  }

  /** It must be read whole, so it goes in front even on a climb. */
  drawLesson(text: string, size: number, tint: Tint, alpha: number): void {
    this.drawLine(this.stage.front, text, this.asideY, size, tint, alpha);
  }

  /** In an arena, words go on the ink under the floor. A climb has no such place, so they go behind it. */
  private get asideBatch(): SpriteBatch {
    return this.game.arena.phase === 'fighting' ? this.stage.front : this.stage.back;
  }

  private get asideY(): number {
    const { arena, cameraY } = this.game;
    if (arena.phase !== 'fighting') return CLIMB_Y;
    const isFirstLineTaken = isBetOn(this.game) || arena.guardian?.weakest !== undefined;
    return arena.floorY - cameraY - BELOW_FLOOR - (isFirstLineTaken ? LINE : 0);
  }

  /** It goes behind the play, but once the barrier is down there is none, and only the hopper goes over it. */
  private drawHeadline({ text, tint, subtitle, picture, age }: Caption, blend: number): void {
    const { arena, cameraY, previousCameraY } = this.game;
    const { isBare } = arena.barrier;
    const { headlineY } = this;
    const batch = isBare ? this.stage.world : this.stage.back;
    const y = headlineY + (isBare ? lerp(previousCameraY, cameraY, blend) : 0);
    const alpha = Math.min(1, age * 10, (HEADLINE_SECONDS - age) * 4);
    const size = 1 + 0.15 * wobble(age);
    if (picture) batch.draw(picture, PAGE_WIDTH / 2, y + 118, 1.3 * size, 1.3 * size, 0, alpha);
    this.drawLine(batch, text, y, 54 * size, tint, alpha);
    if (subtitle) this.drawLine(batch, subtitle, y - 66, 29, TINTS.white, alpha);
  }

  private drawSum(isLowered: boolean): void {
    const { sum } = this;
    const { font } = this.kit.flourishes;
    sum.text ||= t('points', { points: sum.points });
    const size =
      clamp(9 * Math.log10(sum.points) + 20, 34, isLowered ? LOWERED_SUM.largest : 56) *
      (1 + 0.15 * Math.exp(-14 * sum.age));
    const reach = font.widthOf(sum.text, size) / 2 + 12;
    const style = { size, tint: TINTS.yellow, halo: TINTS.ink, angle: 0.05 };
    const y = this.asideY - (isLowered ? LOWERED_SUM.drop : 0);
    font.draw(
      this.asideBatch,
      sum.text,
      clamp(sum.x, reach, PAGE_WIDTH - reach),
      y,
      style,
      (POINTS_SECONDS - sum.age) * 4,
    );
  }

  /** Ink on a stroke of highlighter, which reads on any paper. It shrinks to fit the page. */
  private drawLine(
    batch: SpriteBatch,
    text: string,
    y: number,
    largest: number,
    tint: Tint,
    alpha: number,
  ): void {
    const { flourishes, frames } = this.kit;
    const width = flourishes.font.widthOf(text, largest);
    const size = largest * Math.min(1, WIDEST / width);
    batch.stretch(frames.swipe, PAGE_WIDTH / 2, y, Math.min(width, WIDEST) + 56, size * 1.7, alpha, tint);
    flourishes.font.draw(batch, text, PAGE_WIDTH / 2, y, { size, tint: TINTS.ink }, alpha);
  }
}
