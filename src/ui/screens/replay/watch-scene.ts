import { FixedStep } from '../../../engine/host/fixed-step.ts';
import type { Press } from '../../../engine/host/input/pointers.ts';
import { box, contains, placeOn } from '../../../engine/render/box.ts';
import type { Playback } from '../../../engine/replay/playback.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, secondsToTicks, TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { App } from '../../shell/app.ts';
import { formatSeconds } from '../../text/format.ts';
import { toPage, type Layout, type Sheet } from '../../layout.ts';
import type { ModeName } from '../../modes/catalog.ts';
import { climbScenery } from '../../modes/climb/climb-scenery.ts';
import type { NamedControl, PageScene } from '../../shell/scene.ts';
import { TINTS } from '../../views/common-atlas.ts';
import { Hud } from '../../runner/hud.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { buttonRow } from '../../widgets/widgets.ts';

const SPEEDS = [1, 2, 4, 0.5];
const SKIP_TICKS = secondsToTicks(10);
/** Where a press seeks, in page pixels from the top left. */
const BAR = box(30, 808, 480, 68);
const BAR_Y = PAGE_HEIGHT - BAR.y - BAR.height * 0.65;
const TIME_STYLE = { size: 26, tint: TINTS.ink };

/** Shows a replay from its start. `played` has been to its end once, so that any seek is quick. */
export function watch(app: App, played: Playback<ClimbGame>, back: () => void): void {
  const scene = new WatchScene(app, played.branch(), back);
  app.show(scene, played.game.mode as ModeName);
  app.menus.open(() => scene.toolbar());
}

class WatchScene implements PageScene {
  readonly name = 'watch';
  private readonly lifetime = new AbortController();
  private readonly clock = new FixedStep();
  private scenery;
  private hud: Hud | undefined;
  private isPaused = false;
  private speedIndex = 0;

  constructor(
    private readonly app: App,
    private readonly playback: Playback<ClimbGame>,
    private readonly back: () => void,
  ) {
    this.scenery = climbScenery(app, playback.game);
    const { pointers } = app.input;
    pointers.began.listen((press) => this.scrub(press), this.lifetime.signal);
    pointers.dragged.listen(({ press }) => this.scrub(press), this.lifetime.signal);
    pointers.released.listen(({ press }) => {
      if (this.hud && contains(this.hud.pauseTarget, press.start)) this.togglePause();
    }, this.lifetime.signal);
  }

  get atlas() {
    return this.scenery.atlas;
  }

  get game(): ClimbGame {
    return this.playback.game;
  }

  get activity(): PageScene['activity'] {
    return this.isPaused ? 'still' : this.playback.isDone ? 'moving' : 'live';
  }

  toolbar(): Menu {
    const skip = (ticks: number) => () => this.seek(this.game.tick + ticks);
    const changeSpeed = (): void => {
      this.speedIndex = (this.speedIndex + 1) % SPEEDS.length;
      this.app.menus.refresh();
    };
    return {
      name: 'watch',
      title: 'Replay',
      focus: 'pause',
      back: this.back,
      widgets: buttonRow(880, 72, [
        { name: 'back', label: 'Back', action: this.back },
        { name: 'rewind', label: '-10 s', action: skip(-SKIP_TICKS) },
        {
          name: 'pause',
          label: this.isPaused ? 'Play' : 'Pause',
          colour: 'green',
          action: () => this.togglePause(),
        },
        { name: 'forward', label: '+10 s', action: skip(SKIP_TICKS) },
        { name: 'speed', label: `${this.speed}×`, colour: 'yellow', action: changeSpeed },
      ]),
    };
  }

  arrange({ page }: Layout): Sheet {
    this.hud?.dispose();
    this.hud = new Hud(this.app.stage, page, this.game.rules.hopper.hearts);
    return page;
  }

  controls(): NamedControl[] {
    return [];
  }

  frame(elapsedMs: number): void {
    const { playback, scenery } = this;
    const gameMs = this.isPaused ? 0 : scenery.view.pace(elapsedMs) * this.speed;
    this.clock.advance(gameMs, () => {
      for (const event of playback.step()) scenery.view.react(event);
    });
    scenery.view.draw(playback.isDone ? 1 : this.clock.blend, gameMs / 1000);
    this.hud?.draw(this.game, 1);
    this.drawBar();
  }

  dispose(): void {
    this.lifetime.abort();
    this.hud?.dispose();
  }

  private get speed(): number {
    return SPEEDS[this.speedIndex] ?? 1;
  }

  private togglePause(): void {
    this.isPaused = !this.isPaused;
    if (!this.isPaused && this.playback.isDone) this.seek(0);
    this.app.menus.refresh();
  }

  private scrub({ start, at }: Press): void {
    const { page } = this.app.layout;
    if (!contains(placeOn(page.place, page.scale, BAR), start)) return;
    this.seek(
      Math.round(clamp((toPage(page, at).x - BAR.x) / BAR.width, 0, 1) * this.playback.replay.log.length),
    );
  }

  private seek(tick: number): void {
    this.playback.seek(tick);
    this.scenery = climbScenery(this.app, this.game);
  }

  private drawBar(): void {
    const { front } = this.app.stage;
    const { frames, flourishes } = this.scenery.view.kit;
    const { tick } = this.game;
    const { length } = this.playback.replay.log;
    const done = (BAR.width * tick) / Math.max(1, length);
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
    const time = [tick, length].map((ticks) => formatSeconds(ticks / TICKS_PER_SECOND)).join(' of ');
    flourishes.font.draw(front, time, middle, BAR_Y + 27, TIME_STYLE);
  }
}
