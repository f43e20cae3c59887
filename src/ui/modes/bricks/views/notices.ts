import { BRICKS_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Tint } from '../../../../engine/render/tint.ts';
import { clamp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { BricksGame } from '../../../../entities/bricks/bricks-game.ts';
import type { BricksEvent } from '../../../../entities/bricks/events.ts';
import { BRICK_COLOURS } from '../../../../entities/balls/kinds.ts';
import { wrapLines } from '../../../text/wrap-lines.ts';
import { ease, wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { levelWords } from '../level-words.ts';
import { t } from '../text.ts';
import type { BricksKit } from './bricks-kit.ts';

const MIDDLE = PAGE_WIDTH / 2;
const TEXT_WIDTH = PAGE_WIDTH - 70;
const TITLE_SIZE = 44;
const NOTE = { size: 26, tint: TINTS.ink };
const NOTE_LINE = 30;
/** The heights between which a title lies: as near the bricks as it can, and clear of the paddle. */
const TITLE_Y = { least: 340, most: 500 };
const VERDICT_SECONDS = 1.5;

interface Notice {
  readonly title: string;
  readonly lines: readonly string[];
  readonly tint: Tint;
  readonly y: number;
  /** It stays until the serve, or for this long. */
  readonly seconds: number;
}

/** The words across the page: a level's name and hint before the serve, and how the level ended. */
export class Notices {
  private notice: Notice;
  private age = 0;
  private alpha = 1;
  private isServed = false;

  constructor(
    private readonly kit: BricksKit,
    private readonly game: BricksGame,
  ) {
    this.notice = this.introduction();
  }

  react(event: BricksEvent): void {
    if (event.type === 'served') this.isServed = true;
    else if (event.type === 'level-started') this.isServed = false;
    else if (event.type === 'level-passed') this.conclude(t('passed.title'), t('passed.note'), TINTS.blue);
    else if (event.type === 'level-cleared') {
      this.conclude(t('cleared'), '', TINTS.green);
      this.celebrate();
    } else if (event.type === 'help-came' && event.stage !== 'nudge') {
      this.kit.flourishes.say(t(`help.${event.stage}`), { x: MIDDLE, y: TITLE_Y.least }, TINTS.violet);
    }
  }

  draw(batch: SpriteBatch, seconds: number): void {
    const { frames, flourishes } = this.kit;
    this.age += seconds;
    if (this.age > this.notice.seconds && this.game.state === 'playing') this.show(this.introduction());
    const { title, lines, tint, y } = this.notice;
    const isWanted = this.notice.seconds < Infinity || !this.isServed;
    const alpha = (this.alpha = ease(this.alpha, Number(isWanted), 12, seconds));
    if (alpha < 0.01) return;

    const size = TITLE_SIZE * (1 + 0.12 * wobble(this.age));
    const width = flourishes.font.widthOf(title, size);
    if (width > 0)
      batch.draw(frames.swipe, MIDDLE, y, (width + 60) / frames.swipe.width, 1.05, 0, alpha * 0.92, tint);
    flourishes.font.draw(batch, title, MIDDLE, y, { size, tint: TINTS.ink, angle: 0.03 }, alpha);
    lines.forEach((line, index) => {
      const lineY = y - 48 - index * NOTE_LINE;
      batch.stretch(
        frames.swipe,
        MIDDLE,
        lineY,
        flourishes.font.widthOf(line, NOTE.size) + 36,
        40,
        alpha * 0.85,
        TINTS.paper,
      );
      flourishes.font.draw(batch, line, MIDDLE, lineY, NOTE, alpha);
    });
  }

  private introduction(): Notice {
    const { level, bricks, obstacles, field } = this.game;
    const things = [
      ...bricks,
      ...(field.machinery?.entities ?? []),
      ...obstacles.map(({ bounds }) => bounds),
    ];
    const bottoms = things.map(({ bottom }) => bottom);
    const y = clamp(Math.min(...bottoms) - 60, TITLE_Y.least, TITLE_Y.most);
    const { name, hint } = levelWords(level);
    const [title = ''] = this.wrap(name || t('untitled'), 1, TITLE_SIZE);
    return {
      title,
      lines: this.wrap(hint ?? '', 2, NOTE.size),
      tint: TINTS.yellow,
      y,
      seconds: Infinity,
    };
  }

  private conclude(title: string, note: string, tint: Tint): void {
    this.show({
      title,
      lines: this.wrap(note, 1, NOTE.size),
      tint,
      y: TITLE_Y.most,
      seconds: VERDICT_SECONDS,
    });
  }

  private show(notice: Notice): void {
    this.notice = notice;
    this.age = 0;
  }

  private celebrate(): void {
    const { flourishes, jolt, sound } = this.kit;
    BRICK_COLOURS.forEach((colour, index) => {
      const x = ((index + 0.5) / BRICK_COLOURS.length) * PAGE_WIDTH;
      flourishes.scraps({ x, y: flourishes.random.between(560, 800) }, TINTS[colour], 15);
    });
    flourishes.stars({ x: MIDDLE, y: TITLE_Y.most }, 14);
    jolt.strike(4);
    sound.play(BRICKS_SOUNDS.cleared);
  }

  private wrap(text: string, maxLines: number, size: number): string[] {
    const { font } = this.kit.flourishes;
    return wrapLines(text, maxLines, (line) => font.widthOf(line, size) <= TEXT_WIDTH);
  }
}
