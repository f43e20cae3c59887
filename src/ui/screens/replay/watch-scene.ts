import { FixedStep } from '../../../engine/host/fixed-step.ts';
import type { Press } from '../../../engine/host/input/pointers.ts';
import { box, contains, placeOn } from '../../../engine/render/box.ts';
import type { SpriteFont } from '../../../engine/render/sprite-font.ts';
import type { Playback } from '../../../engine/replay/playback.ts';
import type { RunSpec } from '../../../engine/replay/replay.ts';
import type { Game } from '../../../engine/sim/game.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, secondsToTicks, TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import { toPage, type Layout, type Sheet } from '../../layout.ts';
import { Hud } from '../../runner/hud.ts';
import type { ModeUi, Scenery } from '../../runner/mode-ui.ts';
import type { Screen } from '../../shell/navigation.ts';
import type { NamedControl, PageScene } from '../../shell/scene.ts';
import type { Needs } from '../../shell/services.ts';
import { formatSeconds } from '../../text/format.ts';
import { t } from '../../text/replays.ts';
import { fontOf, TINTS } from '../../views/common-atlas.ts';
import { button, tile } from '../../widgets/buttons.ts';
import { cells, column, row, spring, unzoomed, wide } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { PageContent } from '../../widgets/layout/page.ts';
import type { Choice, Menu } from '../../widgets/menu/menu.ts';

export type WatchNeeds = Needs<'nav' | 'stage' | 'speaker' | 'input' | 'save' | 'display'>;

const SPEEDS = [1, 2, 4, 0.5];
const SKIP_TICKS = secondsToTicks(10);
/** Where a press seeks, in page pixels from the top left. */
const BAR = box(30, 798, 480, 68);
const BAR_Y = PAGE_HEIGHT - BAR.y - BAR.height * 0.65;
const TIME_STYLE = { size: 26, tint: TINTS.ink };

/** They keep below the bar. */
const underPage = (choices: readonly Choice[]): PageContent => ({
  body: [],
  foot: unzoomed(cells(choices.map((choice) => tile(choice, 60, label(choice.label, 28))))),
});

/** In a low window the page is narrow, and the buttons lie on the desk: the first on its left, the rest on its right. */
function besidePage(choices: readonly Choice[]): PageContent {
  const [first, ...rest] = choices.map((choice) => wide(150, button(choice, 76)));
  return { body: [row(first, spring), row(spring, column(rest))] };
}

/** Shows a replay of any mode. Its playback has been to the end once, so that any seek is quick. */
export class WatchScreen implements Screen, PageScene {
  readonly name = 'watch';
  readonly scene = this;
  private readonly lifetime = new AbortController();
  private readonly clock = new FixedStep();
  private readonly font: SpriteFont;
  private readonly hearts: number;
  private scenery: Scenery;
  private hud: Hud | undefined;
  private isPaused = false;
  private speedIndex = 0;

  constructor(
    private readonly needs: WatchNeeds,
    private readonly ui: ModeUi,
    private readonly playback: Playback,
    readonly topic: RunSpec,
  ) {
    this.scenery = this.newScenery();
    this.font = fontOf(this.atlas.frames);
    this.hearts = playback.game.hearts;
    const { pointers } = needs.input;
    const { signal } = this.lifetime;
    pointers.began.listen((press) => this.scrub(press), signal);
    pointers.dragged.listen(({ press }) => this.scrub(press), signal);
    pointers.released.listen(({ press }) => {
      if (needs.nav.top === this && this.hud && contains(this.hud.pauseTarget, press.start))
        this.togglePause();
    }, signal);
  }

  get atlas(): PageScene['atlas'] {
    return this.scenery.atlas;
  }

  get game(): Game {
    return this.playback.game;
  }

  get activity(): PageScene['activity'] {
    if (this.scenery.view.isLoading) return 'moving';
    return this.isPaused ? 'still' : this.playback.isDone ? 'moving' : 'live';
  }

  menu(): Menu {
    const { nav } = this.needs;
    const skip = (ticks: number) => () => this.seek(this.game.tick + ticks);
    const changeSpeed = (): void => {
      this.speedIndex = (this.speedIndex + 1) % SPEEDS.length;
      nav.refresh();
    };
    const isSpread = this.needs.display.layout.menu.width > PAGE_WIDTH;
    return {
      name: 'watch',
      title: t('watch.title'),
      focus: 'pause',
      back: nav.back,
      ...(isSpread ? besidePage : underPage)([
        { name: 'back', label: t('watch.back'), action: nav.back },
        { name: 'rewind', label: t('watch.rewind'), action: skip(-SKIP_TICKS) },
        {
          name: 'pause',
          label: t(this.isStopped ? 'watch.play' : 'watch.pause'),
          colour: 'green',
          action: () => this.togglePause(),
        },
        { name: 'forward', label: t('watch.forward'), action: skip(SKIP_TICKS) },
        {
          name: 'speed',
          label: t('watch.speed', { speed: this.speed }),
          colour: 'yellow',
          action: changeSpeed,
        },
      ]),
    };
  }

  remembered(): undefined {
    return undefined;
  }

  covered(): void {
    this.isPaused = true;
  }

  arrange({ page }: Layout): Sheet {
    this.hide();
    this.hud = new Hud(this.needs.stage, page, !this.ui.hidesHearts, !this.scenery.hidesScore);
    return page;
  }

  hide(): void {
    this.hud?.dispose();
    this.hud = undefined;
  }

  controls(): NamedControl[] {
    return [];
  }

  frame(elapsedMs: number): void {
    const { playback, isStopped } = this;
    const { view } = this.scenery;
    if (!isStopped) view.playMusic?.();
    const gameMs = this.isPaused ? 0 : view.pace(elapsedMs) * this.speed;
    this.clock.advance(gameMs, () => {
      for (const event of playback.step()) view.react(event);
    });
    view.draw(playback.isDone ? 1 : this.clock.blend, gameMs / 1000);
    this.hud?.draw(this.game, this.hearts);
    this.drawBar();
    if (this.isStopped !== isStopped) this.needs.nav.refresh();
  }

  dispose(): void {
    this.lifetime.abort();
  }

  private get speed(): number {
    return SPEEDS[this.speedIndex] ?? 1;
  }

  private get isStopped(): boolean {
    return this.isPaused || this.playback.isDone;
  }

  private newScenery(): Scenery {
    const { stage, speaker, save } = this.needs;
    return this.ui.scenery(this.game, { stage, sound: speaker, save: save.value });
  }

  private togglePause(): void {
    this.isPaused = !this.isStopped;
    if (this.playback.isDone) this.seek(0);
    this.needs.nav.refresh();
  }

  private scrub({ start, at }: Press): void {
    const { page } = this.needs.display.layout;
    if (this.needs.nav.top !== this || !contains(placeOn(page.place, page.scale, BAR), start)) return;
    this.seek(
      Math.round(clamp((toPage(page, at).x - BAR.x) / BAR.width, 0, 1) * this.playback.recording.ticks),
    );
  }

  private seek(tick: number): void {
    const { isStopped } = this;
    this.playback.seek(tick);
    this.scenery = this.newScenery();
    if (this.isStopped !== isStopped) this.needs.nav.refresh();
  }

  private drawBar(): void {
    const { front } = this.needs.stage;
    const { frames } = this.atlas;
    const { tick } = this.game;
    const { ticks } = this.playback.recording;
    const done = (BAR.width * tick) / Math.max(1, ticks);
    const middle = BAR.x + BAR.width / 2;
    front.stretch(
      frames.solid,
      middle,
      (PAGE_HEIGHT - BAR.y) / 2,
      2 * middle,
      PAGE_HEIGHT - BAR.y,
      0.85,
      TINTS.paper,
    );
    front.stretch(frames.rule, middle, BAR_Y, BAR.width, 24, 0.5, TINTS.faded);
    front.stretch(frames.rule, BAR.x + done / 2, BAR_Y, done, 36, 1, TINTS.hopper);
    front.draw(frames.dot, BAR.x + done, BAR_Y, 1.2, 1.2, 0, 1, TINTS.ink);
    const time = {
      now: formatSeconds(tick / TICKS_PER_SECOND),
      length: formatSeconds(ticks / TICKS_PER_SECOND),
    };
    this.font.draw(front, t('watch.time', time), middle, BAR_Y + 27, TIME_STYLE);
  }
}
