import { FixedStep } from '../../engine/host/fixed-step.ts';
import { onLeave } from '../../engine/host/lifecycle.ts';
import type { Atlas } from '../../engine/render/atlas.ts';
import type { Command } from '../../engine/sim/command.ts';
import { isOver, type CommandSource, type Game, type GameEvent } from '../../engine/sim/game.ts';
import type { App } from '../shell/app.ts';
import { swapHands, type Layout, type Sheet } from '../layout.ts';
import type { NamedControl, PageScene } from '../shell/scene.ts';
import { Countdown } from './countdown.ts';
import { Hud } from './hud.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { pauseMenu } from './pause-menu.ts';
import { TouchPad } from './touch-pad.ts';
import type { Exit } from '../widgets/widgets.ts';
import type { CommonFrame } from '../views/common-atlas.ts';
import type { GameView } from '../views/game-view.ts';
import type { PlayerControls } from './player-controls.ts';
import { RunInput } from './run-input.ts';
import { SLOW_SPEED } from './speed.ts';

export interface RunSetup<Event extends GameEvent> {
  readonly game: Game<Event>;
  readonly atlas: Atlas<CommonFrame>;
  readonly view: GameView<Event>;
  readonly createControls: (input: RunInput) => PlayerControls;
  /** Play in the players' places. */
  readonly bots?: readonly CommandSource[];
  readonly isSlow?: boolean;
  /** For a game in which nothing costs a heart. */
  readonly hidesHearts?: boolean;
  readonly restart: () => void;
  readonly exit: Exit;
  /** Called after each tick. `counts` is false once a bot or a debug key has had a hand in the run. */
  readonly stepped?: (commands: readonly Command[], events: readonly Event[], counts: boolean) => void;
  /** Called when a run that counts is paused or its page is closed. */
  readonly suspend?: () => void;
  /** Called when the player leaves it before its end. */
  readonly abandon?: (counts: boolean) => void;
  /** Called as the game ends, to keep its result. Returns the menu to show once the ending has been seen. */
  readonly finish: (counts: boolean) => () => Menu;
}

/** Time to see how a run ended before the result covers it. */
const ENDING_MS = 800;
const VIBRATION_MS = { hurt: 70, end: 160 };

/** One run: steps a game with the player's commands, shows it, and pauses and ends it. */
export class Run<Event extends GameEvent = GameEvent> implements PageScene {
  readonly name = 'play';
  readonly game: Game<Event>;
  readonly atlas: Atlas<CommonFrame>;
  private readonly lifetime = new AbortController();
  private readonly clock = new FixedStep();
  private readonly input: RunInput;
  private readonly player: PlayerControls;
  private readonly heartSlots: number;
  private hud: Hud | undefined;
  private pad: TouchPad | undefined;
  private countdown: Countdown | undefined;
  private ending: { leftMs: number; result: () => Menu } | undefined;
  private counts: boolean;
  private isFrozen = false;

  constructor(
    private readonly app: App,
    private readonly setup: RunSetup<Event>,
  ) {
    const until = this.lifetime.signal;
    this.game = setup.game;
    this.atlas = setup.atlas;
    this.heartSlots = setup.hidesHearts ? 0 : Math.min(3, setup.game.hearts);
    this.counts = !setup.bots;
    this.input = new RunInput(app, (name) => this.player.hidesButton?.(name) ?? false, until);
    this.input.endTick();
    this.player = setup.createControls(this.input);

    onLeave(() => this.pause(), until);
    for (const type of ['gamepaddisconnected', 'orientationchange', 'webglcontextlost']) {
      // Captured, as a lost context does not bubble.
      window.addEventListener(type, () => this.pause(), { capture: true, signal: until });
    }
    app.input.keyboard.onPress(({ code }) => {
      if (!app.preferences.codes.pause.includes(code)) return;
      if (app.screen === 'pause') this.resume();
      else this.pause();
    }, until);
    app.input.pointers.released.listen(({ press }) => {
      if (this.input.buttons.heldBy(press) === 'pause') this.pause();
    }, until);
  }

  get activity(): PageScene['activity'] {
    return this.app.menus.current?.veiled ? 'still' : 'live';
  }

  arrange(layout: Layout): Sheet {
    this.hud?.dispose();
    this.pad?.dispose();
    const isSwapped = this.app.preferences.value.isLeftHanded && !this.player.isShared;
    const thumbs = isSwapped ? swapHands(layout.thumbs) : layout.thumbs;
    const padButtons = this.app.input.wantsTouchButtons ? this.player.padButtons({ ...layout, thumbs }) : [];
    this.hud = new Hud(this.app.stage, layout.page, this.heartSlots);
    this.pad = new TouchPad(this.app.stage, layout.page.place, padButtons);
    this.input.buttons.buttons = [...padButtons, { name: 'pause', place: this.hud.pauseTarget }];
    return layout.page;
  }

  controls(): NamedControl[] {
    const { buttons, isHidden } = this.input.buttons;
    return buttons.filter(({ name }) => !isHidden(name)).map(({ name, place }) => ({ name, ...place }));
  }

  frame(elapsedMs: number): void {
    const { view, bots, isSlow } = this.setup;
    const isCovered = this.app.menus.current !== undefined;
    const isLive = !isCovered && !this.countdown && !this.isFrozen;
    const gameMs = isLive ? view.pace(elapsedMs) * (isSlow ? SLOW_SPEED : 1) : 0;
    this.clock.advance(gameMs, this.tick);
    view.draw(this.ending ? 1 : this.clock.blend, (this.ending ? elapsedMs : gameMs) / 1000);
    if (!isCovered && !bots && !this.ending) this.player.draw();

    const opacity = isCovered ? 0 : 1;
    this.hud?.draw(this.game, opacity);
    this.pad?.draw(this.input.buttons, opacity);
    this.countdown?.frame(elapsedMs);
    if (this.countdown?.isDone) this.stopCountdown();
    if (this.ending && !isCovered && (this.ending.leftMs -= elapsedMs) <= 0)
      this.app.menus.open(this.ending.result);
  }

  /** For the debug view: stops the clock, or starts it again. */
  toggleFreeze(): void {
    this.isFrozen = !this.isFrozen;
    this.counts = false;
  }

  /** For the debug view: stops the clock and plays one tick. */
  stepOnce(): void {
    if (!this.isFrozen) this.toggleFreeze();
    this.tick();
  }

  dispose(): void {
    if (this.lifetime.signal.aborted) return;
    if (!this.ending) this.setup.abandon?.(this.counts);
    this.lifetime.abort();
    this.hud?.dispose();
    this.pad?.dispose();
    this.countdown?.dispose();
  }

  private readonly tick = (): void => {
    if (this.ending) return;
    const { game, view, bots, stepped, finish } = this.setup;
    const commands = bots?.map((bot) => bot()) ?? this.player.commands();
    const { hearts } = game;
    const events = game.step(...commands);
    this.input.endTick();
    stepped?.(commands, events, this.counts);
    for (const event of events) view.react(event);
    if (isOver(game)) this.ending = { leftMs: ENDING_MS, result: finish(this.counts) };
    if (game.hearts < hearts || game.state === 'lost')
      this.app.preferences.vibrate(VIBRATION_MS[this.ending ? 'end' : 'hurt']);
  };

  pause(): void {
    if (this.app.menus.current || this.ending) return;
    if (this.counts) this.setup.suspend?.();
    this.stopCountdown();
    const run = {
      score: this.game.score,
      resume: () => this.resume(),
      restart: this.setup.restart,
      exit: this.setup.exit,
    };
    this.app.menus.open(() => pauseMenu(this.app, run));
  }

  private resume(): void {
    this.app.menus.close();
    this.countdown = new Countdown(this.app);
  }

  private stopCountdown(): void {
    this.countdown?.dispose();
    this.countdown = undefined;
    this.input.endTick();
  }
}

/** Call before setting up a run: the one on show may add a score or finish a mission that the next must see. */
export function closeRunOnShow({ scene }: App): void {
  if (scene instanceof Run) scene.dispose();
}
