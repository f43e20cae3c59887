import { scatter } from '../../../../../assets/art/shapes.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { Chapter } from '../../../../entities/climb/rules/climb-rules.ts';
import { looped } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawPaper, MARGIN_X, PAGE } from '../../../views/paper.ts';
import { drawWrapped } from '../../../views/wrapped.ts';
import { CHAPTER_LOOKS, type ChapterLook } from './chapter-looks.ts';
import type { ClimbFrames } from './climb-atlas.ts';

/** In order of height. */
export type Chapters = readonly [Chapter, ...Chapter[]];

const DOODLE_EVERY = 400;
const STAR_EVERY = 26;
/** Further than any doodle or torn edge reaches from its place. */
const OVERHANG = 100;
/** How far a glow shows beyond what it lights. */
const GLOW_RIM = 15;
const LAMP_SIZE = 640;

/** The paper of a climb: a sheet for each chapter, torn along its lower edge, with its doodles. */
export class ChapterPaper {
  private seconds = 0;
  /** Small, since `scatter` takes its sine. */
  private readonly salt: number;

  constructor(
    private readonly frames: ClimbFrames,
    private readonly chapters: Chapters,
    seed: number,
  ) {
    this.salt = Math.abs(seed) % 997;
  }

  /** The sheet at a world height. */
  lookAt(y: number): ChapterLook {
    const { chapters } = this;
    // By index, as iterating over frozen rules allocates, and this is asked for each star and platform.
    let index = chapters.length - 1;
    while (index > 0 && (chapters[index]?.fromHeight ?? 0) > y) index--;
    return CHAPTER_LOOKS[(chapters[index] ?? chapters[0]).name];
  }

  /** Draws on the page, not in the world. */
  draw(batch: SpriteBatch, cameraY: number, seconds: number): void {
    const { frames } = this;
    this.seconds += seconds;
    drawPaper(batch, frames, cameraY, PAGE, this.lookAt(cameraY));
    for (const { name, fromHeight } of this.chapters) {
      const bottom = fromHeight - cameraY;
      if (fromHeight === 0 || bottom <= 0 || bottom > PAGE_HEIGHT + OVERHANG) continue;
      const look = CHAPTER_LOOKS[name];
      batch.draw(frames.edge, PAGE_WIDTH / 2, bottom - 12, 1, 1, 0, 1, look.paper);
      if (bottom < PAGE_HEIGHT) drawPaper(batch, frames, cameraY, PAGE, look, bottom);
    }
    this.drawStars(batch, cameraY);
    this.drawDoodles(batch, cameraY);
  }

  /** Lights a thing of that size from behind, if its paper is dark. It draws in the world. */
  glow(batch: SpriteBatch, x: number, y: number, width: number, height: number): void {
    const { glow } = this.lookAt(y);
    if (!glow) return;
    const frame = this.frames[width > 3 * height ? 'glow-long' : 'glow-round'];
    batch.stretch(frame, x, y, width + 2 * GLOW_RIM, height + 2 * GLOW_RIM, 0.75, glow);
  }

  /** A hopper's glow, given its place on the page. It is pale, since a blue hopper is lost on a blue one. */
  drawHalo(batch: SpriteBatch, x: number, y: number, cameraY: number): void {
    if (this.lookAt(cameraY + y).glow)
      batch.stretch(this.frames['glow-round'], x, y + 3, 112, 124, 1, TINTS.paper);
  }

  /** The pool of light around a hopper at night, given its place on the page. */
  drawLamp(batch: SpriteBatch, { x, y }: Vec, cameraY: number): void {
    const { lamp } = this.lookAt(cameraY + y);
    if (lamp === undefined) return;
    drawWrapped(x, LAMP_SIZE / 2, (copy) =>
      batch.stretch(this.frames.lamplight, copy, y, LAMP_SIZE, LAMP_SIZE, 0.5, lamp),
    );
  }

  private drawStars(batch: SpriteBatch, cameraY: number): void {
    for (let index = Math.floor(cameraY / STAR_EVERY); index * STAR_EVERY < cameraY + PAGE_HEIGHT; index++) {
      const y = index * STAR_EVERY;
      const { hasStars, doodleTint } = this.lookAt(y);
      if (!hasStars) continue;
      const size = 0.35 + 0.55 * scatter(index + 0.5) ** 2;
      const alpha = 0.55 + 0.3 * Math.sin(this.seconds * 2 + index * 2.4);
      batch.draw(
        this.frames.twinkle,
        scatter(index) * PAGE_WIDTH,
        y - cameraY,
        size,
        size,
        0,
        alpha,
        doodleTint,
      );
    }
  }

  private drawDoodles(batch: SpriteBatch, cameraY: number): void {
    const first = Math.max(1, Math.ceil((cameraY - OVERHANG) / DOODLE_EVERY));
    for (let index = first; index * DOODLE_EVERY < cameraY + PAGE_HEIGHT + OVERHANG; index++) {
      const y = index * DOODLE_EVERY;
      const look = this.lookAt(y - OVERHANG);
      if (look !== this.lookAt(y + OVERHANG)) continue;
      const turn = this.salt + index;
      const x = lerp(MARGIN_X + 90, PAGE_WIDTH - 90, scatter(turn));
      const angle = (scatter(turn + 0.5) - 0.5) / 2;
      const frame = this.frames[looped(look.doodles, turn, 1)];
      batch.draw(frame, x, y - cameraY, 1, 1, angle, look.doodleAlpha, look.doodleTint);
    }
  }
}
