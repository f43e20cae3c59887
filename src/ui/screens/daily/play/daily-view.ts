import { MENU_SOUNDS } from '../../../../../assets/sounds/menu.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { GameEvent } from '../../../../engine/sim/game.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { friendsOn } from '../../../../entities/progress/daily-results.ts';
import { dailyDateOf } from '../../../../entities/progress/daily.ts';
import type { ClimbFrames } from '../../../modes/climb/views/climb-atlas.ts';
import type { ViewContext } from '../../../runner/mode-ui.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { Flourishes } from '../../../views/flourishes.ts';
import type { GameView } from '../../../views/game-view.ts';
import { t } from '../text.ts';
import type { DailyGame } from './daily-game.ts';
import { FriendsMargin } from './friends-margin.ts';
import { Track } from './track.ts';

const CHEQUER = 18;
const FINISH_STYLE = { size: 84, tint: TINTS.red, halo: TINTS.white, angle: 0.04 };
const CONFETTI = [TINTS.red, TINTS.yellow, TINTS.green, TINTS.blue, TINTS.pink, TINTS.violet];
/** On the page, under the track. */
const CHEER_AT = { x: PAGE_WIDTH - 150, y: PAGE_HEIGHT - 190 };
const CONFETTI_Y = 620;

/** A mode's view, with the Daily's track, friends and finish line drawn into it. */
export class DailyView implements GameView<GameEvent> {
  /** On the page. */
  private readonly flourishes: Flourishes;
  private readonly track: Track;
  private readonly friends: FriendsMargin;

  constructor(
    private readonly inner: GameView<GameEvent>,
    private readonly frames: ClimbFrames,
    private readonly game: DailyGame,
    private readonly context: Omit<ViewContext<DailyGame>, 'ghost'>,
  ) {
    const day = context.plan && dailyDateOf(context.plan);
    const { font } = (this.flourishes = new Flourishes(frames));
    this.track = new Track(frames, font, game);
    this.friends = new FriendsMargin(frames, font, game, day ? friendsOn(context.save, day) : []);
  }

  get isLoading(): boolean {
    return this.inner.isLoading ?? false;
  }

  react(event: GameEvent): void {
    this.inner.react(event);
    if (event.type !== 'finished') return;
    CONFETTI.forEach((tint, index) =>
      this.flourishes.scraps({ x: (PAGE_WIDTH * (index + 0.5)) / CONFETTI.length, y: CONFETTI_Y }, tint, 18),
    );
  }

  playMusic(): void {
    this.inner.playMusic?.();
  }

  pace(elapsedMs: number): number {
    return this.inner.pace(elapsedMs);
  }

  /** The track lies under whatever can hurt or warn, but over a climb's darkness. */
  draw(blend: number, seconds: number): void {
    const { flourishes, friends, inner, track } = this;
    const { back, world, front } = this.context.stage;
    const height = this.game.finishLine?.rules.height;
    this.cheerNews(seconds);
    if (height === undefined) {
      inner.draw(blend, seconds);
      track.draw(back);
      friends.drawNext(back);
    } else {
      track.draw(front);
      inner.draw(blend, seconds);
      friends.drawHeights(world);
      this.drawFinishLine(world, height);
    }
    flourishes.advance(seconds);
    flourishes.draw(front);
  }

  private cheerNews(seconds: number): void {
    const name = this.friends.takePassed();
    if (this.track.advance(seconds)) this.cheer(t('won', { medal: t(`medal.${this.track.medal}`) }));
    else if (name) this.cheer(t('run.passed', { name }));
  }

  private cheer(text: string): void {
    this.flourishes.say(text, CHEER_AT, undefined, 40);
    this.context.sound.play(MENU_SOUNDS.best);
  }

  private drawFinishLine(world: SpriteBatch, y: number): void {
    if (y > this.game.cameraY + PAGE_HEIGHT + CHEQUER) return;
    for (let column = 0; column * CHEQUER < PAGE_WIDTH; column++)
      for (const row of [0, 1]) {
        const tint = (column + row) % 2 === 0 ? TINTS.ink : TINTS.white;
        const x = (column + 0.5) * CHEQUER;
        world.stretch(this.frames.solid, x, y + (row - 0.5) * CHEQUER, CHEQUER, CHEQUER, 1, tint);
      }
    this.flourishes.font.draw(world, t('run.finish'), PAGE_WIDTH / 2, y + 130, FINISH_STYLE);
  }
}
