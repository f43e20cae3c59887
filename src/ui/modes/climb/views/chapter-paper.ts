import { scatter } from '../../../../../assets/art/shapes.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import { chapterAt, chapterIndexAt } from '../../../../entities/climb/chapters.ts';
import type { ClimbGame } from '../../../../entities/climb/climb-game.ts';
import type { Chapter } from '../../../../entities/climb/rules/climb-rules.ts';
import { looped } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { OutfitView } from '../../../views/outfit-view.ts';
import { drawPaper, MARGIN_X, PAGE } from '../../../views/paper.ts';
import { drawWrapped } from '../../../views/wrapped.ts';
import { drawBackdrop } from './backdrop.ts';
import type { Casts } from './casts.ts';
import { chapterLook, type ChapterLook, type PaperLook } from './chapter-looks.ts';
import type { ClimbFrames } from './climb-atlas.ts';

const DOODLE_EVERY = 400;
const STAR_EVERY = 26;
/** Further than any doodle or torn edge reaches from its place. */
const OVERHANG = 100;
/** How far a glow shows beyond what it lights. */
const GLOW_RIM = 15;
const LAMP_SIZE = 640;

/** The paper of a climb: a sheet for each chapter, torn along its lower edge, with its backdrop or doodles. */
export class ChapterPaper {
  private seconds = 0;
  /** Small, since `scatter` takes its sine. */
  private readonly salt: number;

  constructor(
    private readonly frames: ClimbFrames,
    private readonly casts: Casts,
    private readonly game: Pick<ClimbGame, 'chapters' | 'seed'>,
    private readonly worn: Pick<OutfitView, 'drawPaper'>,
  ) {
    this.salt = Math.abs(game.seed) % 997;
  }

  /** The sheet at a world height. */
  lookAt(y: number): PaperLook {
    return this.lookOf(chapterAt(this.game.chapters, y));
  }

  /** Draws on the page, not in the world. */
  draw(batch: SpriteBatch, cameraY: number, seconds: number): void {
    const { frames, salt } = this;
    const { chapters } = this.game;
    this.seconds += seconds;
    for (let index = chapterIndexAt(chapters, cameraY); index < chapters.length; index++) {
      const chapter = chapters[index] as Chapter;
      const risen = cameraY - chapter.fromHeight;
      const bottom = index === 0 ? 0 : Math.max(0, -risen);
      if (bottom > PAGE_HEIGHT + OVERHANG) break;
      const look = this.lookOf(chapter);
      if (bottom > 0) batch.draw(frames.edge, PAGE_WIDTH / 2, bottom - 12, 1, 1, 0, 1, look.paper);
      if (bottom >= PAGE_HEIGHT) break;
      // The player's own paper is the notebook's first sheet. Other worlds are known by theirs.
      if (index === 0 && chapter.name === 'notebook' && this.worn.drawPaper(batch, cameraY)) continue;
      drawPaper(batch, frames, cameraY, PAGE, look, bottom);
      const cast = this.casts.ofChapter(chapter);
      if (!cast) continue;
      const place = { risen, seconds: this.seconds, salt };
      for (const layer of cast.scene.backdrop) drawBackdrop(batch, cast.brush.frames, layer, place);
    }
    if (chapters[0].theme) return;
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

  private lookOf(chapter: Chapter): PaperLook {
    return this.casts.ofChapter(chapter)?.scene.paper ?? chapterLook(chapter.name);
  }

  private sketchAt(y: number): ChapterLook {
    return chapterLook(chapterAt(this.game.chapters, y).name);
  }

  private drawStars(batch: SpriteBatch, cameraY: number): void {
    for (let index = Math.floor(cameraY / STAR_EVERY); index * STAR_EVERY < cameraY + PAGE_HEIGHT; index++) {
      const y = index * STAR_EVERY;
      const { hasStars, doodleTint } = this.sketchAt(y);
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
      const look = this.sketchAt(y - OVERHANG);
      if (look !== this.sketchAt(y + OVERHANG)) continue;
      const turn = this.salt + index;
      const x = lerp(MARGIN_X + 90, PAGE_WIDTH - 90, scatter(turn));
      const angle = (scatter(turn + 0.5) - 0.5) / 2;
      const frame = this.casts.sketch(looped(look.doodles, turn, 1));
      if (frame) batch.draw(frame, x, y - cameraY, 1, 1, angle, look.doodleAlpha, look.doodleTint);
    }
  }
}
