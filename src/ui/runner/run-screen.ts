import { onLeave } from '../../engine/host/lifecycle.ts';
import { inSpareSlices } from '../../engine/host/spare-time.ts';
import type { Chore } from '../../engine/sim/chore.ts';
import type { CommandSource } from '../../engine/sim/game.ts';
import type { RunRequest } from '../../entities/progress/run-plan.ts';
import type { Route, Screen } from '../shell/navigation.ts';
import type { Needs } from '../shell/services.ts';
import { t } from '../text/runs.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import type { Exit } from '../widgets/widgets.ts';
import { rehearsingCheckpoint } from './checkpoints.ts';
import { describeEnd } from './ended-run.ts';
import type { LiveRun } from './mode-ui.ts';
import { pauseMenu } from './pause-menu.ts';
import { RunScene, type RunSceneNeeds } from './run-scene.ts';
import type { Runner } from './runner.ts';

export type RunScreenNeeds = RunSceneNeeds & Needs<'stores'>;

export interface RunScreenSetup extends LiveRun {
  readonly runner: Runner;
  readonly bots?: readonly CommandSource[];
  /** For a run that the player has come back to. */
  readonly startsPaused: boolean;
}

const INTERRUPTIONS = ['gamepaddisconnected', 'orientationchange', 'webglcontextlost'];

/** A run from its first tick to its result: which menu lies over it, and the ways out. */
export class RunScreen implements Screen {
  readonly scene: RunScene;
  readonly topic: Screen['topic'];
  readonly run: LiveRun;
  private readonly lifetime = new AbortController();
  private isPaused: boolean;
  private isClosed = false;
  private next: RunRequest | undefined;

  constructor(
    private readonly needs: RunScreenNeeds,
    private readonly setup: RunScreenSetup,
  ) {
    const { input, preferences, nav } = needs;
    const { ui, session } = setup;
    const until = this.lifetime.signal;
    const wantsMenu = (): void => {
      if (session.result) this.tellOfClose();
      this.next = session.result && ui.next?.(session, needs.stores);
      nav.refresh();
    };
    this.scene = new RunScene(needs, { ...setup, wantsMenu, until });
    this.topic = session.plan;
    this.run = setup;
    this.isPaused = setup.startsPaused && !this.scene.isAsking;
    inSpareSlices(this.rehearsingPause());

    const interrupt = (): void => (this.scene.isAsking ? session.suspend() : this.pause());
    onLeave(interrupt, until);
    // Captured, as a lost context does not bubble.
    for (const type of INTERRUPTIONS)
      window.addEventListener(type, interrupt, { capture: true, signal: until });
    input.keyboard.onPress(({ code }) => {
      if (nav.top !== this || !preferences.codes.pause.includes(code)) return;
      if (this.isPaused) this.resume();
      else this.pause();
    }, until);
    input.pointers.released.listen(({ press }) => {
      if (!nav.menu && this.scene.input.buttons.heldBy(press) === 'pause') this.pause();
    }, until);
  }

  menu(): Menu | undefined {
    const { needs, scene, next, exit } = this;
    const { ui, session } = this.setup;
    if (scene.hasShownEnding) {
      const goOn = next && ((): void => needs.nav.go({ to: 'run', request: next }));
      return ui.resultMenu(describeEnd(needs, session, { again: this.again, next: goOn, exit }));
    }
    if (this.isPaused) return this.pauseMenu();
    if (!scene.isAsking) return undefined;
    return ui.prompt?.(session.game, {
      save: needs.save.value,
      pause: () => this.pause(),
      send(command) {
        scene.send(command);
        needs.nav.refresh();
      },
    });
  }

  /** A reload on the result goes on to the next level or round. */
  remembered(): Route {
    return { to: 'resume', next: this.next };
  }

  takeBack(): boolean {
    const wasLive = !this.isPaused && !this.setup.session.result;
    this.pause();
    return wasLive;
  }

  covered(): void {
    this.pause();
  }

  pause(): void {
    const { session } = this.setup;
    session.suspend();
    if (this.isPaused || session.result) return;
    this.isPaused = true;
    this.scene.stopCountdown();
    this.needs.nav.refresh();
  }

  dispose(): void {
    this.setup.session.close();
    this.tellOfClose();
    this.lifetime.abort();
    this.scene.stopCountdown();
  }

  private pauseMenu(): Menu {
    const { needs, exit } = this;
    const { ui, session } = this.setup;
    return pauseMenu(needs, {
      session,
      status: ui.status?.(session),
      extras: ui.pauseExtras?.(session.game, needs.nav),
      exit,
      resume: () => this.resume(),
      restart: ui.isOneTry?.(session.plan) ? undefined : () => this.again(),
    });
  }

  /** Does a pause's work and throws it away. Code takes several times as long when it first runs. */
  private *rehearsingPause(): Chore {
    const { session } = this.setup;
    yield* rehearsingCheckpoint(session.replay);
    yield;
    if (!session.result) this.pauseMenu();
  }

  private get exit(): Exit {
    const { nav } = this.needs;
    const { ui, session } = this.setup;
    return ui.exit?.(session.plan, nav) ?? { label: t('menu'), action: () => nav.go({ to: 'start' }) };
  }

  private readonly again = (changes?: Partial<RunRequest>): void => {
    const { runner, session } = this.setup;
    this.needs.nav.go({ to: 'run', request: { ...runner.again(session), ...changes } });
  };

  private tellOfClose(): void {
    const { ui, session } = this.setup;
    if (!this.isClosed) ui.closed?.(session);
    this.isClosed = true;
  }

  private resume(): void {
    this.isPaused = false;
    if (!this.scene.isAsking) this.scene.startCountdown();
    this.needs.nav.refresh();
  }
}
