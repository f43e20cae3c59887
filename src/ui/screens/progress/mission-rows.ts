import { ICONS } from '../../../../assets/art/interface.ts';
import { barArt, slipArt, TICK } from '../../../../assets/art/progress.ts';
import { box, type Box } from '../../../engine/render/box.ts';
import type { Mission, Track } from '../../../entities/progress/mission-table.ts';
import {
  ACTIVE_MISSIONS,
  activeMissions,
  progressOf,
  missionsFor,
} from '../../../entities/progress/missions.ts';
import { enteredRun } from '../../../entities/progress/outcome.ts';
import type { Save } from '../../../entities/progress/save.ts';
import type { Session } from '../../runner/session.ts';
import { t } from '../../text/missions.ts';
import { label, picture, type Widget } from '../../widgets/menu/menu.ts';
import { missionPicture } from './mission-picture.ts';
import { LISTINGS } from '../../modes/catalog.ts';

/** A track's active missions, each on a slip of paper. */
export function trackWidgets(save: Save, place: Box, track: Track): Widget[] {
  const active = activeMissions(save, track);
  if (active.length === 0) return allDone(place);
  return active.flatMap((mission, index) => {
    const row = rowOf(place, index);
    const inside = box(row.x + 18, row.y + 17, row.width - 46, row.height - 40);
    return [
      picture(row, slipArt(row.width, row.height)),
      ...missionRow(inside, mission, progressOf(save, mission)),
    ];
  });
}

/** The first missions that a run can advance, with what it has added so far. */
export function runMissionWidgets(save: Save, place: Box, run: Session): Widget[] {
  const measured = run.counts ? run.outcome.missions : {};
  const entered = enteredRun(save, run.plan.id)?.missions ?? {};
  return missionsFor(save, run.plan)
    .filter(({ id }) => id in measured)
    .slice(0, ACTIVE_MISSIONS)
    .flatMap((mission, index) =>
      missionRow(
        rowOf(place, index),
        mission,
        progressOf(save, mission, measured[mission.id], entered[mission.id]),
      ),
    );
}

function rowOf(place: Box, index: number): Box {
  const height = Math.floor(place.height / ACTIVE_MISSIONS);
  return { ...place, y: place.y + index * height, height };
}

function missionRow({ x, y, width, height }: Box, mission: Mission, progress: number): Widget[] {
  const { id, mode, goal } = mission;
  const text = t(`goal.${id}`);
  const { colour } = LISTINGS[mode];
  const words = box(x + height + 8, y - 5, width - height - 8, height * 0.6 + 5);
  const count = progress < goal ? t('progress', { progress, goal }) : t('done');
  const bar = box(words.x - 2, y + height * 0.6, words.width - 150, height * 0.34);
  return [
    picture(box(x, y + 3, height - 4, height - 6), progress < goal ? missionPicture(mission) : TICK),
    label(words, text, height * 0.44, { align: 'left' }),
    picture(bar, barArt(bar.width, bar.height, progress / goal, colour)),
    label(box(bar.x + bar.width, bar.y - 5, 152, bar.height + 8), count, 24, {
      colour: 'faded',
      align: 'right',
    }),
  ];
}

const allDone = ({ x, y, width, height }: Box): Widget[] => [
  picture(box(x, y + height * 0.1, width, height * 0.5), ICONS.trophy),
  label(box(x, y + height * 0.62, width, height * 0.3), t('all-done'), 36),
];
