import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { formatNumber } from '../../../text/format.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { MARGIN_X } from '../../../views/paper.ts';
import { t } from '../text.ts';
import type { ClimbKit } from './climb-kit.ts';

export interface Mark {
  readonly score: number;
  readonly label: string;
  /** Another player's, and not an earlier run's. */
  readonly isRival?: boolean;
}

const HEIGHT_EVERY = 500;
/** The height of a mark's tab, and so the least between any two notes. */
export const MARK_ROOM = 46;
const TAB_WIDTH = 110;
const NOTE_SIZE = 19;
const TAB_SCORE = { size: 21, tint: TINTS.ink };
const TAB_LABEL = { size: 17, tint: TINTS.ink, room: TAB_WIDTH - 20 };
const BEST_STYLE = { size: 27, tint: TINTS.red, anchor: 1, halo: TINTS.white };

/** The marks that have room, highest first. Of two that would overlap, the higher stays. */
export function spaceOut(marks: readonly Mark[]): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks.toSorted((a, b) => b.score - a.score))
    if ((kept.at(-1)?.score ?? Infinity) - mark.score >= MARK_ROOM) kept.push(mark);
  return kept;
}

/** Scores written where the hopper's centre earns them: round heights, earlier runs and the best. */
export class Margin {
  private readonly marks: readonly Mark[];
  /** The round heights that a mark has taken the place of. */
  private readonly covered = new Set<number>();
  private readonly noteStyle = { size: NOTE_SIZE, tint: TINTS.faded, anchor: 1 };

  constructor(
    private readonly kit: ClimbKit,
    private readonly startY: number,
    private readonly best: number,
    marks: readonly Mark[] = [],
  ) {
    this.marks = spaceOut(marks);
    for (const { score } of this.marks) {
      const nearest = Math.round(score / HEIGHT_EVERY) * HEIGHT_EVERY;
      if (Math.abs(score - nearest) < MARK_ROOM) this.covered.add(nearest);
    }
  }

  /** Draws in the world. */
  draw(batch: SpriteBatch, cameraY: number): void {
    const low = cameraY - this.startY - MARK_ROOM;
    const high = low + PAGE_HEIGHT + 2 * MARK_ROOM;
    const first = Math.max(1, Math.ceil(low / HEIGHT_EVERY)) * HEIGHT_EVERY;
    for (let score = first; score < high; score += HEIGHT_EVERY)
      if (!this.covered.has(score)) this.drawHeight(batch, score);
    if (this.best > Math.max(0, low) && this.best < high) this.drawBest(batch);
    for (const mark of this.marks) if (mark.score > low && mark.score < high) this.drawMark(batch, mark);
  }

  private drawHeight(batch: SpriteBatch, score: number): void {
    const { flourishes, frames, paper } = this.kit;
    const { noteStyle } = this;
    const y = this.startY + score;
    const text = formatNumber(score);
    noteStyle.tint = paper.lookAt(y).pen;
    noteStyle.size = Math.min(NOTE_SIZE, (MARGIN_X - 10) / flourishes.font.widthOf(text, 1));
    flourishes.font.draw(batch, text, MARGIN_X - 7, y, noteStyle);
    batch.line(frames.rule, MARGIN_X - 4, y, MARGIN_X + 8, y, 1, noteStyle.tint);
  }

  private drawMark(batch: SpriteBatch, { score, label, isRival }: Mark): void {
    const { flourishes, frames, paper } = this.kit;
    const y = this.startY + score;
    batch.stretch(
      frames.swipe,
      TAB_WIDTH / 2 - 8,
      y,
      TAB_WIDTH,
      MARK_ROOM + 8,
      0.9,
      isRival ? TINTS.pink : TINTS.yellow,
    );
    flourishes.font.draw(batch, formatNumber(score), TAB_WIDTH / 2 - 8, y + 9, TAB_SCORE);
    flourishes.font.draw(batch, label, TAB_WIDTH / 2 - 8, y - 9, TAB_LABEL);
    batch.draw(frames.dash, TAB_WIDTH + 4, y, 1, 0.7, 0, 1, paper.lookAt(y).pen);
  }

  private drawBest(batch: SpriteBatch): void {
    const { flourishes, frames } = this.kit;
    const y = this.startY + this.best;
    for (let x = MARGIN_X + 16; x < PAGE_WIDTH; x += 26)
      batch.draw(frames.dash, x, y, 0.8, 0.7, 0, 0.85, TINTS.red);
    flourishes.font.draw(batch, t('your-best'), PAGE_WIDTH - 16, y + 20, BEST_STYLE);
  }
}
