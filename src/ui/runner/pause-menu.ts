import { ICONS } from '../../../assets/art/interface.ts';
import { runMissionWidgets } from '../screens/progress/mission-rows.ts';
import type { Needs } from '../shell/services.ts';
import { t } from '../text/runs.ts';
import { button, centred, label, type Menu, type Widget } from '../widgets/menu/menu.ts';
import {
  buttonRow,
  exitChoice,
  heading,
  notice,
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
  readonly extras?: readonly Widget[];
  readonly resume: () => void;
  readonly restart: () => void;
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
    widgets: [
      ...heading(90, t('pause.title'), 'blue'),
      label(centred(196, 440, 60), status, 40, { colour: 'faded' }),
      ...runMissionWidgets(save.value, centred(286, 480, 170), session),
      ...(run.extras ?? []),
      button(centred(572, 340, 108), {
        name: 'resume',
        label: t('pause.resume'),
        colour: 'green',
        action: resume,
      }),
      ...buttonRow(700, 96, [
        { name: 'restart', label: t('pause.restart'), icon: ICONS.again, action: restart },
        exitChoice(exit),
        settingsChoice(nav),
        soundChoice(preferences),
      ]),
      ...notice(saveProblem(save) ?? warningOf(session)),
    ],
  };
}

function warningOf({ problem, isScoreSafe }: Session): string | undefined {
  if (!problem) return undefined;
  if (isScoreSafe) return t(problem === 'too-long' ? 'pause.too-long' : 'pause.not-stored');
  return saveProblem({ problem: problem === 'too-long' ? 'full' : problem });
}
