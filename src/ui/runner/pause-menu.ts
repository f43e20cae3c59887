import { ICONS } from '../../../assets/art/interface.ts';
import { missionRow, runMissions } from '../screens/progress/mission-rows.ts';
import type { Needs } from '../shell/services.ts';
import { t } from '../text/runs.ts';
import { buttonRow, mainButton } from '../widgets/buttons.ts';
import { column, gap, padded, type Content } from '../widgets/layout/blocks.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import {
  exitChoice,
  heading,
  notice,
  remark,
  saveProblem,
  settingsChoice,
  soundChoice,
  type Exit,
} from '../widgets/widgets.ts';
import type { Session } from './session.ts';

export interface PausedRun {
  readonly session: Session;
  /** In place of the score. */
  readonly status?: string;
  /** The mode's own, between the missions and Resume. */
  readonly extras?: Content;
  readonly resume: () => void;
  readonly restart?: () => void;
  readonly exit: Exit;
}

export function pauseMenu(needs: Needs<'nav' | 'save' | 'preferences'>, run: PausedRun): Menu {
  const { nav, save, preferences } = needs;
  const { session, resume, restart, exit } = run;
  const { game } = session;
  const status = run.status ?? t('pause.score', { score: game.score });
  return {
    name: 'pause',
    title: t('pause.title'),
    veiled: true,
    focus: 'resume',
    back: resume,
    body: [
      column(heading(t('pause.title'), 'blue'), remark(status, 38)),
      column(
        runMissions(save.value, session).map((standing) => padded([22, 3, 3], missionRow(standing, 52))),
      ),
      run.extras,
      column(
        mainButton({ name: 'resume', label: t('pause.resume'), action: resume }),
        gap(16),
        buttonRow(96, [
          restart && { name: 'restart', label: t('pause.restart'), icon: ICONS.again, action: restart },
          exitChoice(exit),
          settingsChoice(nav),
          soundChoice(preferences),
        ]),
      ),
    ],
    foot: notice(saveProblem(save) ?? warningOf(session)),
  };
}

function warningOf({ problem, isScoreSafe }: Session): string | undefined {
  if (!problem) return undefined;
  if (isScoreSafe) return t(problem === 'too-long' ? 'pause.too-long' : 'pause.not-stored');
  return saveProblem({ problem: problem === 'too-long' ? 'full' : problem });
}
