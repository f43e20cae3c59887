import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { SpriteFont } from '../../../../engine/render/sprite-font.ts';
import { PAGE_HEIGHT } from '../../../../engine/sim/units.ts';
import type { Rival } from '../../../runner/mode-ui.ts';
import { formatNumber, shorten } from '../../../text/format.ts';
import { TINTS, type CommonFrames } from '../../../views/common-atlas.ts';
import { friendName } from '../words.ts';
import type { DailyGame } from './daily-game.ts';

const TAB = { x: 50, width: 124, height: 54 };
const NAME = { size: 22, room: 92, mostLetters: 12 };
const SCORE_STYLE = { size: 20, tint: TINTS.ink };
/** Under the wall, and over the hopper's jump. */
const PINNED_Y = 610;

interface Tab {
  readonly name: string;
  readonly score: number;
  readonly text: string;
  /** In a climb's world. */
  readonly y: number;
}

/** Friends' names: in a climb each at its height, and among walls the next one to beat. */
export class FriendsMargin {
  /** The lowest first. */
  private readonly tabs: readonly Tab[];
  private passedCount: number;

  /** `friends` come best first. Those who finished, or would overlap, are stacked downward. */
  constructor(
    private readonly frames: CommonFrames,
    private readonly font: SpriteFont,
    private readonly game: DailyGame,
    friends: readonly Rival[],
  ) {
    let above = game.finishLine?.rules.height ?? 0;
    this.tabs = friends
      .map((friend) => {
        const { score } = friend;
        above = Math.min(above - TAB.height, (game.startY ?? 0) + score);
        return {
          name: shorten(friendName(friend), NAME.mostLetters),
          score,
          text: formatNumber(score),
          y: above,
        };
      })
      .reverse();
    this.passedCount = this.countPassed();
  }

  /** The name of the best friend whose score has been beaten since the last call. */
  takePassed(): string | undefined {
    const before = this.passedCount;
    this.passedCount = this.countPassed();
    return this.passedCount > before ? this.tabs[this.passedCount - 1]?.name : undefined;
  }

  drawHeights(world: SpriteBatch): void {
    const { cameraY } = this.game;
    for (const tab of this.tabs)
      if (tab.y > cameraY - TAB.height && tab.y < cameraY + PAGE_HEIGHT + TAB.height)
        this.drawTab(world, tab, tab.y);
  }

  drawNext(page: SpriteBatch): void {
    const next = this.tabs[this.passedCount];
    if (next) this.drawTab(page, next, PINNED_Y);
  }

  private countPassed(): number {
    return this.tabs.findLastIndex(({ score }) => score < this.game.score) + 1;
  }

  private drawTab(batch: SpriteBatch, { name, text }: Tab, y: number): void {
    const { font, frames } = this;
    const size = Math.min(NAME.size, NAME.room / font.widthOf(name, 1));
    batch.stretch(frames.swipe, TAB.x, y, TAB.width, TAB.height + 4, 1, TINTS.pink);
    font.draw(batch, name, TAB.x + 2, y + 10, { size, tint: TINTS.ink });
    font.draw(batch, text, TAB.x + 2, y - 10, SCORE_STYLE);
  }
}
