import { MENU_SOUNDS } from '../../../../../assets/sounds/menu.ts';
import type { GameEvent } from '../../../../engine/sim/game.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { friendsOn } from '../../../../entities/progress/daily-results.ts';
import { dailyDateOf } from '../../../../entities/progress/daily.ts';
import type { ClimbFrames } from '../../../modes/climb/views/climb-atlas.ts';
import { drawFinishLine, throwConfetti } from '../../../modes/climb/views/finish-line.ts';
import type { ViewContext } from '../../../runner/mode-ui.ts';
import { Flourishes } from '../../../views/flourishes.ts';
import type { GameView } from '../../../views/game-view.ts';
import { OverlayView } from '../../../views/overlay-view.ts';
import { t } from '../text.ts';
import type { DailyGame } from './daily-game.ts';
import { FriendsMargin } from './friends-margin.ts';
import { Track } from './track.ts';

/** On the page, under the track. */
const CHEER_AT = { x: PAGE_WIDTH - 150, y: PAGE_HEIGHT - 190 };

/** A mode's view, with the Daily's track, friends and finish line drawn into it. */
export class DailyView extends OverlayView {
  /** On the page. */
  private readonly flourishes: Flourishes;
  private readonly track: Track;
  private readonly friends: FriendsMargin;

  constructor(
    inner: GameView<GameEvent>,
    private readonly frames: ClimbFrames,
    private readonly game: DailyGame,
    private readonly context: Omit<ViewContext<DailyGame>, 'ghost'>,
  ) {
    super(inner);
    const day = context.plan && dailyDateOf(context.plan);
    const { font } = (this.flourishes = new Flourishes(frames));
    this.track = new Track(frames, font, game);
    const friends = day ? [...friendsOn(context.save, day), ...(context.rivals ?? [])] : [];
    this.friends = new FriendsMargin(
      frames,
      font,
      game,
      friends.sort((a, b) => b.score - a.score),
    );
  }

  react(event: GameEvent): void {
    this.inner.react(event);
    if (event.type === 'finished') throwConfetti(this.flourishes);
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
      drawFinishLine(world, this.frames, flourishes.font, height, this.game.cameraY);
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
}
