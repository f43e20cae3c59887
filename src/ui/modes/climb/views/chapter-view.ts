import { scatter } from '../../../../../assets/art/shapes.ts';
import { CLIMB_SOUNDS } from '../../../../../assets/sounds/climb.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Stage } from '../../../../engine/render/stage.ts';
import { isDark } from '../../../../engine/render/tint.ts';
import { wrap } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { Chapter } from '../../../../entities/climb/rules/climb-rules.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { chapterLook } from './chapter-looks.ts';
import type { ClimbKit } from './climb-kit.ts';

/** A theme's title has a line under it, which takes longer to read. */
const TITLE_SECONDS = { plain: 2, themed: 3.2 };
const TIP_STYLE = { size: 30, tint: TINTS.ink, halo: TINTS.white };
/** On dark paper, ink letters would show only as their halo. */
const LIGHT_TIP_STYLE = { ...TIP_STYLE, tint: TINTS.white, halo: TINTS.ink };
const TITLE_Y = 745;
const GUSTS = 9;
/** Gusts outrun the push that they stand for, or they would seem to hang still. */
const GUST_PACE = 4.5;
const GUST_MARGIN = 80;
/** Pixels a tick at which gusts are drawn at full strength. */
const FULL_WIND = 0.6;

/** What a chapter brings besides its paper: a title, and wind. Both draw on the page. */
export class ChapterView {
  private title: { chapter: Chapter; age: number } | undefined;
  private blown = 0;

  constructor(
    private readonly kit: ClimbKit,
    /** A tip is about Arcade's stakes or a world's rule, which not every climb has. */
    private readonly showsTips: boolean,
  ) {}

  begin(chapter: Chapter): void {
    this.title = { chapter, age: 0 };
    this.kit.sound.play(CLIMB_SOUNDS.chapter);
  }

  /** Its highlight goes under the course, so that only the letters ever cross a danger. */
  drawTitle({ back, front }: Pick<Stage, 'back' | 'front'>, seconds: number): void {
    const { title } = this;
    if (!title) return;
    const { chapter } = title;
    const left = TITLE_SECONDS[chapter.theme ? 'themed' : 'plain'] - (title.age += seconds);
    if (left < 0) {
      this.title = undefined;
      return;
    }
    const { casts, flourishes, frames } = this.kit;
    const cast = casts.ofChapter(chapter);
    const letters = cast?.title ?? casts.sketch(chapterLook(chapter.name).titleFrame);
    const { accent } = cast?.scene.paper ?? chapterLook(chapter.name);
    const alpha = Math.min(1, title.age * 6, left * 2.5);
    const x = PAGE_WIDTH / 2 - 120 * Math.exp(-9 * title.age);
    back.draw(frames.swipe, x, TITLE_Y, 0.78, 1.7, 0, alpha, TINTS[accent]);
    if (letters) front.draw(letters, x, TITLE_Y, 1, 1, 0.04, alpha);
    if (!cast || !this.showsTips) return;
    const style = isDark(cast.scene.paper.paper) ? LIGHT_TIP_STYLE : TIP_STYLE;
    flourishes.font.draw(front, cast.words.tip, PAGE_WIDTH - x, TITLE_Y - 72, style, alpha);
  }

  get isTitleShown(): boolean {
    return this.title !== undefined;
  }

  /** `wind` is in pixels a tick, to the right. */
  drawWind(batch: SpriteBatch, wind: number, cameraY: number, seconds: number): void {
    if (wind === 0) return;
    const { frames, paper, sound } = this.kit;
    const strength = Math.min(1, Math.abs(wind) / FULL_WIND);
    if (seconds > 0 && strength === 1) sound.sustain(CLIMB_SOUNDS.gust);
    this.blown += wind * TICKS_PER_SECOND * GUST_PACE * seconds;
    for (let gust = 0; gust < GUSTS; gust++) {
      const size = 0.7 + 0.5 * scatter(gust);
      const x = wrap(gust * 263 + this.blown * size, PAGE_WIDTH + 2 * GUST_MARGIN) - GUST_MARGIN;
      const y = wrap((gust * PAGE_HEIGHT) / GUSTS - cameraY, PAGE_HEIGHT) + 9 * Math.sin(x / 70);
      const { pen } = paper.lookAt(cameraY + y);
      batch.draw(frames.gust, x, y, size * Math.sign(wind), size, 0, 0.6 * strength, pen);
    }
  }
}
