// Replays from outside or from storage.
import type { Playback } from '../../../engine/replay/playback.ts';
import { MAX_REPLAY_BYTES, readReplay, REPLAY_TOO_LARGE } from '../../../engine/replay/replay-text.ts';
import { Refusal } from '../../../engine/sim/problem.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import { playbackOf } from '../../../entities/progress/replays.ts';
import type { UnfinishedRun } from '../../../entities/progress/unfinished-run.ts';
import type { App } from '../../shell/app.ts';
import { explain } from '../../text/explain.ts';
import { messageMenu } from '../../widgets/message-menu.ts';
import { showReplayCard } from '../../screens/replay/replay-card-menu.ts';
import { carryOn, waitFor } from '../../runner/play-through.ts';
import { RunLog } from '../../runner/run-log.ts';
import { playClimb } from './play-climb.ts';

function refuse(app: App, subject: string, error: unknown, back: () => void): void {
  app.showMenu(() => messageMenu({ title: "Can't open it", subject, lines: [explain(error)], back }));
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
  if (file.size > MAX_REPLAY_BYTES) refuse(app, file.name, new Refusal(REPLAY_TOO_LARGE), back);
  else await openReplay(app, await file.text(), back);
}

export const resumeClimb = (
  app: App,
  { text, rival, daily, isSlow, at }: UnfinishedRun,
  seed?: number,
): Promise<void> =>
  carryOn(app, () => {
    const playback = playbackOf(readReplay(text));
    const ghost = rival === undefined ? undefined : playbackOf(readReplay(rival));
    const { game } = playback;
    const isOneCourse = ghost !== undefined || daily !== undefined;
    const plan = {
      rules: game.rules,
      seed: isOneCourse ? game.seed : seed,
      daily,
      isSlow,
      rival: ghost?.replay,
    };
    const log = new RunLog(app, game, plan, at);
    return {
      playback,
      note(command, events) {
        ghost?.step();
        log.note(command, events);
      },
      show: () => playClimb(app, plan, { log, ghost }),
    };
  });
