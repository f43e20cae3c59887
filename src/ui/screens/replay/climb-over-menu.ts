import { ICONS } from '../../../../assets/art/interface.ts';
import { writeReplay } from '../../../engine/replay/replay-text.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { App } from '../../shell/app.ts';
import { formatNumber } from '../../text/format.ts';
import type { RunLog } from '../../runner/run-log.ts';
import { openReplay } from '../../modes/climb/open-replay.ts';
import type { ClimbPlan } from '../../modes/climb/play-climb.ts';
import { replayShelf } from '../../modes/climb/replay-shelf.ts';
import type { RunResult } from '../../runner/result.ts';
import { endingOf } from '../../modes/climb/views/endings.ts';
import { gameOverMenu } from '../../runner/game-over-menu.ts';
import type { Choice, Menu } from '../../widgets/menu/menu.ts';
import { toStart } from '../../widgets/widgets.ts';
import { race } from './replay-card-menu.ts';
import { showShare } from './share-menu.ts';
import { watch } from './watch-scene.ts';

export interface EndedClimb {
  readonly plan: ClimbPlan;
  readonly log: RunLog<ClimbGame>;
  readonly result: RunResult;
  readonly restart: () => void;
}

/** The game-over screen of a climb, with what can be done with its replay. */
export function climbOverMenu(app: App, ended: EndedClimb): Menu {
  const { plan, log, result, restart } = ended;
  const { replay } = log;
  const back = (): void =>
    app.showMenu(() => ({ ...climbOverMenu(app, ended), veiled: 'opaque', guardMs: 0 }));
  const best = replayShelf.value.runs[log.table]?.best;
  const choices: Choice[] = [];
  if (best) {
    const action = (): void => void openReplay(app, best.text, back, (playback) => race(app, playback));
    choices.push({ name: 'race', label: 'Race best', icon: ICONS.ghost, action });
  }
  if (replay) {
    choices.push(
      {
        name: 'watch',
        label: 'Watch',
        icon: ICONS.watch,
        action: () =>
          void openReplay(app, writeReplay(replay), back, (playback) => watch(app, playback, back)),
      },
      {
        name: 'share',
        label: 'Share',
        icon: ICONS.share,
        colour: 'yellow',
        action: () => showShare(app, { replay, daily: plan.daily, back }),
      },
    );
  }
  const verdict = plan.rival ? raceVerdict(result.score, plan.rival) : result.verdict;
  const ending = endingOf(log.game);
  return gameOverMenu(app, {
    result: { ...result, verdict },
    ending,
    again: restart,
    exit: toStart(app),
    choices,
  });
}

function raceVerdict(score: number, rival: Replay): string {
  const name = rival.name || 'the ghost';
  if (score === rival.score) return `A tie with ${name}!`;
  const margin = formatNumber(Math.abs(score - rival.score));
  return score > rival.score ? `You beat ${name} by ${margin}!` : `${margin} short of ${name}`;
}
