// Replays from outside or from storage: each is played through, in slices, before anything is believed of it.
import { inSlices } from '../../../engine/host/slices.ts';
import type { Playback } from '../../../engine/replay/playback.ts';
import { MAX_REPLAY_BYTES, readReplay, REPLAY_TOO_LARGE } from '../../../engine/replay/replay-text.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import { playbackOf } from '../../../entities/progress/replays.ts';
import type { UnfinishedRun } from '../../../entities/progress/unfinished-run.ts';
import type { App } from '../../app.ts';
import { messageMenu, messageOf } from '../../screens/message-menu.ts';
import { showReplayCard } from '../../screens/replay/replay-card-menu.ts';
import { ClimbLog } from './climb-log.ts';
import { playClimb } from './play-climb.ts';
import { unfinished } from './unfinished.ts';

/** Work that ends sooner shows no screen of its own. */
const PATIENCE_STEPS = 20_000;

/** Runs `step` to its end, and tells whether the player waited for that. */
async function waitFor(app: App, title: string, back: () => void, step: () => boolean): Promise<boolean> {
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

function refuse(app: App, subject: string, error: unknown, back: () => void): void {
  app.showMenu(() => messageMenu({ title: "Can't open it", subject, lines: [messageOf(error)], back }));
}

/** Checks the replay in `text`, and then hands it to `use`. By default that offers to race or watch it. */
export async function openReplay(
  app: App,
  text: string,
  back: () => void,
  use = (playback: Playback<ClimbGame>): void => showReplayCard(app, playback, back),
): Promise<void> {
  try {
    const playback = playbackOf(readReplay(text));
    const step = (): boolean => {
      playback.step();
      return !playback.isDone;
    };
    if (await waitFor(app, 'Checking…', back, step)) use(playback);
  } catch (error) {
    refuse(app, 'A replay', error, back);
  }
}

export async function openReplayFile(app: App, file: File): Promise<void> {
  const back = (): void => app.showStart();
  if (file.size > MAX_REPLAY_BYTES) refuse(app, file.name, REPLAY_TOO_LARGE, back);
  else await openReplay(app, await file.text(), back);
}

/** Plays the stored run up to where it stopped, and offers it, paused. */
export async function resumeRun(
  app: App,
  { text, rival, daily, isSlow, at }: UnfinishedRun,
  seed?: number,
): Promise<void> {
  const back = (): void => app.showStart();
  try {
    const playback = playbackOf(readReplay(text));
    const ghost = rival === undefined ? undefined : playbackOf(readReplay(rival));
    const { game, replay } = playback;
    const isOneCourse = ghost !== undefined || daily !== undefined;
    const plan = {
      rules: game.rules,
      seed: isOneCourse ? game.seed : seed,
      daily,
      isSlow,
      rival: ghost?.replay,
    };
    const log = new ClimbLog(app, game, plan, at);
    const step = (): boolean => {
      if (playback.isDone) return false;
      ghost?.step();
      log.note(replay.log.at(game.tick), playback.step());
      return true;
    };
    if (!(await waitFor(app, 'Your last run', back, step))) return;
    if (playback.divergedAt !== undefined) throw new Error('It no longer plays as it was recorded.');
    await playClimb(app, plan, { log, ghost });
  } catch (error) {
    const forget = (): void => {
      unfinished.update((slot) => ({ ...slot, run: null }));
      back();
    };
    const offer = { name: 'forget', label: 'Forget it', action: forget };
    app.showMenu(() =>
      messageMenu({
        title: "Can't carry on",
        subject: 'Your unfinished run',
        lines: [messageOf(error)],
        offer,
        back,
      }),
    );
  }
}
