import type { Box } from '../../engine/render/box.ts';
import type { Snapshot } from '../../engine/sim/game.ts';
import type { RunRequest } from '../../entities/progress/run-plan.ts';
import type { App } from '../shell/app.ts';
import { RunScene } from '../runner/run-scene.ts';
import type { NamedControl } from '../shell/scene.ts';
import { DebugView } from './debug-view.ts';

/** The public interface for outside checks, set by `?debug`. */
export interface DebugHandle {
  screen(): string;
  /** The run on show. Where there is none, an empty one whose mode is 'none'. */
  snapshot(): Snapshot;
  controls(): NamedControl[];
  /** Where the page lies, in CSS pixels. */
  page(): Box;
  /** Starts a run, as a menu's button does. */
  play(request: RunRequest): void;
  /** Calls `listener` with the tick of the run on show, each time before its controls are read. */
  beforeEachTick(listener: (tick: number) => void): void;
  /** Holds the score of the run on show, which then enters no records. */
  forceScore(score: number): void;
  /** It stands still while the game rests. */
  framesDrawn(): number;
  /** The words of the menu on show that don't fit, in each language and at both sizes of text. */
  clippedText(): Promise<string[]>;
}

declare global {
  interface Window {
    inkhop?: DebugHandle;
  }
}

const noRun = (): Snapshot => ({
  mode: 'none',
  tick: 0,
  state: 'playing',
  score: 0,
  hearts: 0,
  cameraY: 0,
  entities: [],
});

export function attachDebug(app: App): void {
  window.inkhop = {
    screen: () => app.screen,
    snapshot: () => app.scene.game?.snapshot() ?? noRun(),
    controls: () => app.controls(),
    page: () => app.services.display.layout.page.place,
    play: (request) => app.services.nav.go({ to: 'run', request }),
    beforeEachTick(listener) {
      if (app.scene instanceof RunScene) app.scene.beforeTick = listener;
    },
    forceScore(score) {
      if (app.scene instanceof RunScene) app.scene.forceScore(score);
    },
    framesDrawn: () => app.services.stage.engine.frameId,
    clippedText: async () => (await import('./clipped-text.ts')).clippedText(app.services),
  };
  if (app.address.debug === 'quiet') return;

  const view = new DebugView(app.services.stage);
  app.drawn.listen((elapsedMs) => view.draw(app.scene, elapsedMs));
  app.services.input.keyboard.onPress(({ code }) => {
    if (!(app.scene instanceof RunScene) || app.services.nav.menu) return;
    if (code === 'Comma') app.scene.toggleFreeze();
    if (code === 'Period') app.scene.stepOnce();
  });
}
