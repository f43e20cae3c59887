import { FixedStep } from '../../engine/host/fixed-step.ts';
import { inSlice } from '../../engine/host/slices.ts';
import type { Atlas } from '../../engine/render/atlas.ts';
import type { Command } from '../../engine/sim/command.ts';
import { isOver, type CommandSource, type Game } from '../../engine/sim/game.ts';
import { swapHands, type Layout, type Sheet } from '../layout.ts';
import type { NamedControl, PageScene } from '../shell/scene.ts';
import type { Needs } from '../shell/services.ts';
import { t } from '../text/runs.ts';
import type { CommonFrame } from '../views/common-atlas.ts';
import { Countdown } from './countdown.ts';
import { Hud } from './hud.ts';
import type { ModeUi, Scenery } from './mode-ui.ts';
import type { PlayerControls } from './player-controls.ts';
import { RunInput } from './run-input.ts';
import type { Session } from './session.ts';
import { SLOW_SPEED } from './speed.ts';

export type RunSceneNeeds = Needs<'stage' | 'speaker' | 'input' | 'preferences' | 'save' | 'nav' | 'display'>;

export interface RunSceneSetup {
  readonly ui: ModeUi;
  readonly session: Session;
  /** Play in the players' places. */
  readonly bots?: readonly CommandSource[];
  /** Called when the game starts to wait for a choice, when it ends, and once its ending has been seen. */
  readonly wantsMenu: () => void;
  readonly until: AbortSignal;
}

/** Time to see how a run ended before the result covers it. */
const ENDING_MS = 800;
const VIBRATION_MS = { hurt: 70, end: 160 };

/** So that the picture need not wait for storage. */
const afterFrame = (work: () => void): void => void setTimeout(work);

/** A run on the page: it turns frames into ticks and devices into commands, and draws the game and its HUD. */
export class RunScene implements PageScene {
  readonly name = 'play';
  readonly game: Game;
  readonly atlas: Atlas<CommonFrame>;
  readonly input: RunInput;
  hasShownEnding = false;
  /** For the debug handle: called before the controls are read for each tick. */
  beforeTick: ((tick: number) => void) | undefined;
  private readonly clock = new FixedStep();
  private readonly scenery: Scenery;
  private readonly player: PlayerControls;
  private hud: Hud | undefined;
  private countdown: Countdown | undefined;
  private endingLeftMs = ENDING_MS;
  private isReplayPacked = false;
  private isFrozen = false;

  constructor(
    private readonly needs: RunSceneNeeds,
    private readonly setup: RunSceneSetup,
  ) {
    const { game, plan, ghost, rival } = setup.session;
    this.game = game;
    this.scenery = setup.ui.scenery(game, {
      stage: needs.stage,
      sound: needs.speaker,
      save: needs.save.value,
      plan,
      ghost: ghost && { game: ghost.game, name: rival?.name || t('ghost'), isDone: () => ghost.isDone },
    });
    this.atlas = this.scenery.atlas;
    this.input = new RunInput(needs, (name) => this.player.hidesButton?.(name) ?? false, setup.until);
    this.input.endTick();
    this.player = this.scenery.controls(this.input);
  }

  get activity(): PageScene['activity'] {
    if (!this.needs.nav.menu?.veiled) return 'live';
    return this.scenery.view.isLoading ? 'moving' : 'still';
  }

  /** Whether the game waits for the player to choose from a menu. */
  get isAsking(): boolean {
    return this.game.state === 'choosing' && !this.setup.bots;
  }

  arrange(layout: Layout): Sheet {
    const { stage, input, preferences } = this.needs;
    this.hide();
    const isSwapped = preferences.value.isLeftHanded && !this.player.isShared;
    const thumbs = isSwapped ? swapHands(layout.thumbs) : layout.thumbs;
    const padButtons = input.wantsTouchButtons ? this.player.padButtons({ ...layout, thumbs }) : [];
    this.hud = new Hud(stage, layout.page, !this.setup.ui.hidesHearts, !this.scenery.hidesScore, padButtons);
    this.input.buttons.buttons = [...padButtons, { name: 'pause', place: this.hud.pauseTarget }];
    return layout.page;
  }

  hide(): void {
    this.hud?.dispose();
    this.hud = undefined;
  }

  controls(): NamedControl[] {
    const { buttons, isHidden } = this.input.buttons;
    return buttons.filter(({ name }) => !isHidden(name)).map(({ name, place }) => ({ name, ...place }));
  }

  frame(elapsedMs: number): void {
    const { session, bots, wantsMenu } = this.setup;
    const { view } = this.scenery;
    if (this.isAsking && !this.needs.nav.menu) wantsMenu();
    const isCovered = this.needs.nav.menu !== undefined;
    const isLive = !isCovered && !this.countdown && !this.isFrozen;
    if (isLive) view.playMusic?.();
    const pacedMs = isLive ? view.pace(elapsedMs) * (session.plan.isSlow ? SLOW_SPEED : 1) : 0;
    // A press shows in this frame, even on a fast screen or in a hit's freeze.
    const isUrgent = isLive && this.input.hasNewPress && !bots && !view.isLoading;
    const gameMs = this.clock.advance(pacedMs, this.tick, isUrgent);
    const hasEnded = session.result !== undefined;
    view.draw(hasEnded ? 1 : this.clock.blend, (hasEnded ? elapsedMs : gameMs) / 1000);
    if (!isCovered && !bots && !hasEnded) this.player.draw();

    this.countdown?.frame(elapsedMs);
    if (!isCovered) this.hud?.draw(this.game, session.mostHearts, this.input.buttons, this.countdown);
    if (this.countdown?.isDone) this.stopCountdown();
    if (hasEnded && !isCovered) this.passEnding(elapsedMs);
  }

  /** Plays one tick with what a menu has chosen. */
  send(answer: Command): void {
    this.play([answer]);
  }

  startCountdown(): void {
    this.countdown = new Countdown(this.needs.speaker);
  }

  stopCountdown(): void {
    this.countdown = undefined;
    this.input.endTick();
  }

  /** For the debug view: stops the clock, or starts it again. */
  toggleFreeze(): void {
    this.isFrozen = !this.isFrozen;
    this.setup.session.disqualify();
  }

  /** For the debug view: stops the clock and plays one tick. */
  stepOnce(): void {
    if (!this.isFrozen) this.toggleFreeze();
    this.tick();
  }

  /** For outside checks: holds the score at `score`, whatever the rules would make it. */
  forceScore(score: number): void {
    Object.defineProperty(this.game, 'score', { get: () => score, set: () => undefined, configurable: true });
    this.setup.session.disqualify();
  }

  /** The result waits for the run's replay. That is packed in frames which neither enter the run nor open the result. */
  private passEnding(elapsedMs: number): void {
    const { session, wantsMenu } = this.setup;
    const hasJustEnded = this.endingLeftMs === ENDING_MS;
    this.endingLeftMs -= elapsedMs;
    this.hasShownEnding = this.endingLeftMs <= 0 && this.isReplayPacked;
    if (this.hasShownEnding) wantsMenu();
    else if (!hasJustEnded) this.isReplayPacked = !inSlice(() => session.shelveReplay());
  }

  private readonly tick = (): void => {
    const { session, bots } = this.setup;
    if (session.result || this.isAsking) return;
    this.beforeTick?.(this.game.tick);
    this.play(bots?.map((bot) => bot()) ?? this.player.commands());
  };

  private play(commands: readonly Command[]): void {
    const { session, wantsMenu } = this.setup;
    const { game } = this;
    const { hearts } = game;
    const events = session.step(commands, afterFrame);
    this.input.endTick();
    for (const event of events) this.scenery.view.react(event);
    if (game.state === 'lost') this.needs.preferences.vibrate(VIBRATION_MS.end);
    else if (game.hearts < hearts) this.needs.preferences.vibrate(VIBRATION_MS.hurt);
    if (isOver(game)) wantsMenu();
    // The question's menu is left to the next frame, as this one has a checkpoint to write.
    else if (this.isAsking) session.suspend();
  }
}
