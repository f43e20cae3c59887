// Recordings are played through, in slices, before anything is believed of them.
import { inSlices } from '../../engine/host/slices.ts';
import type { Playback } from '../../engine/replay/playback.ts';
import type { Command } from '../../engine/sim/command.ts';
import type { Game } from '../../engine/sim/game.ts';
import type { App } from '../shell/app.ts';
import { explain } from '../text/explain.ts';
import { messageMenu } from '../widgets/message-menu.ts';
import { unfinished } from './unfinished.ts';

/** Work that ends sooner shows no screen of its own. */
const PATIENCE_STEPS = 20_000;

/** Runs `step` to its end, and tells whether the player waited for that. */
export async function waitFor(
  app: App,
  title: string,
  back: () => void,
  step: () => boolean,
): Promise<boolean> {
  let steps = 0;
  const isWanted = (): boolean => steps <= PATIENCE_STEPS || app.screen === 'checking';
  await inSlices(() => {
    if (steps++ === PATIENCE_STEPS) {
      const lines = ['It is being played through from its first key press.'];
      app.showMenu(() => ({ ...messageMenu({ title, lines, back, backLabel: 'Cancel' }), name: 'checking' }));
    }
    return isWanted() && step();
  });
  return isWanted();
}

/** A mode's part in carrying on from a checkpoint. */
export interface Resumption<Played extends Game> {
  readonly playback: Playback<Played>;
  /** Hears each tick again. */
  readonly note: (command: Command, events: ReturnType<Played['step']>) => void;
  /** Shows the run, paused. */
  readonly show: () => Promise<void>;
}

/** Plays the stored run up to where it stopped, and offers it. `prepare` may throw a message for the player. */
export async function carryOn<Played extends Game>(
  app: App,
  prepare: () => Resumption<Played>,
): Promise<void> {
  const back = (): void => app.showStart();
  try {
    const { playback, note, show } = prepare();
    const step = (): boolean => {
      if (playback.isDone) return false;
      note(playback.replay.log.at(playback.game.tick), playback.step());
      return true;
    };
    if (!(await waitFor(app, 'Your last run', back, step))) return;
    if (playback.divergedAt !== undefined) throw new Error('It no longer plays as it was recorded.');
    await show();
  } catch (error) {
    const forget = (): void => {
      unfinished.update((slot) => ({ ...slot, run: null }));
      back();
    };
    const offer = { name: 'forget', label: 'Forget it', action: forget };
    const lines = [explain(error)];
    app.showMenu(() =>
      messageMenu({ title: "Can't carry on", subject: 'Your unfinished run', lines, offer, back }),
    );
  }
}
