import { ICONS } from '../../../../assets/art/interface.ts';
import { slipArt, TICK } from '../../../../assets/art/progress.ts';
import type { Mission, Track } from '../../../entities/progress/mission-table.ts';
import {
  ACTIVE_MISSIONS,
  activeMissions,
  progressOf,
  missionsFor,
} from '../../../entities/progress/missions.ts';
import { enteredRun } from '../../../entities/progress/outcome.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { LISTINGS } from '../../modes/catalog.ts';
import type { Aim } from '../../runner/mode-ui.ts';
import type { Session } from '../../runner/session.ts';
import { t } from '../../text/missions.ts';
import {
  backed,
  column,
  gap,
  high,
  illustration,
  padded,
  picture,
  row,
  wide,
  type Block,
  type Content,
} from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import { bar, LEFT } from '../../widgets/widgets.ts';
import { missionPicture } from './mission-picture.ts';

/** A mission, and how far it has got. */
export interface Standing {
  readonly mission: Mission;
  readonly progress: number;
}

/** A track's active missions, each on a slip of paper. */
export function trackMissions(save: Save, track: Track): Content {
  const active = activeMissions(save, track);
  if (active.length === 0)
    return high(340, column(illustration(ICONS.trophy, 170), label(t('all-done'), 36)));
  return active.map((mission) =>
    high(
      114,
      backed(slipArt, padded([20, 12, 16], missionRow({ mission, progress: progressOf(save, mission) }, 72))),
    ),
  );
}

/** The first missions that a run can advance, with what it has added so far. */
export function runMissions(save: Save, run: Session): Standing[] {
  const measured = run.counts ? run.outcome.missions : {};
  const entered = enteredRun(save, run.plan.id)?.missions ?? {};
  return missionsFor(save, run.plan)
    .filter(({ id }) => id in measured)
    .slice(0, ACTIVE_MISSIONS)
    .map((mission) => ({
      mission,
      progress: progressOf(save, mission, measured[mission.id], entered[mission.id]),
    }));
}

/** What there is to show of a mission, in a menu or on the desk. */
export function describeMission({ mission, progress }: Standing): Aim {
  const { id, mode, goal } = mission;
  return {
    art: progress < goal ? missionPicture(mission) : TICK,
    text: t(`goal.${id}`),
    count: progress < goal ? t('progress', { progress, goal }) : t('done'),
    share: progress / goal,
    colour: LISTINGS[mode].colour,
  };
}

/** `side` is its picture's. */
export function missionRow(standing: Standing, side: number): Block {
  const { art, text, count, share, colour } = describeMission(standing);
  const tally = wide(76, label(count, 24, { colour: 'faded', align: 'right' }));
  return row(
    picture(art, side),
    gap(12),
    column(label(text, 14 + side / 4, LEFT), row(bar(share, colour), gap(8), tally)),
  );
}
