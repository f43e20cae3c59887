import { ICONS } from '../../../../assets/art/interface.ts';
import { barArt, slipArt, TICK } from '../../../../assets/art/progress.ts';
import { box, type Box } from '../../../engine/render/box.ts';
import type { Mission } from '../../../entities/progress/mission-table.ts';
import {
  ACTIVE_MISSIONS,
  activeMissions,
  progressOf,
  type Track,
} from '../../../entities/progress/missions.ts';
import { enteredRun } from '../../../entities/progress/outcome.ts';
import type { Save } from '../../../entities/progress/save.ts';
import type { Session } from '../../runner/session.ts';
import { t } from '../../text/missions.ts';
import { label, picture, type Widget } from '../../widgets/menu/menu.ts';
import { missionPicture } from './mission-picture.ts';
import { LISTINGS } from '../../modes/catalog.ts';

/** A lower row has no room for a slip of paper under it. */
const MIN_SLIP_HEIGHT = 90;

/** The active missions and how far each has got. Given a run, only those that it can advance, with its progress. */
export function missionWidgets(save: Save, place: Box, track: Track, run?: Session): Widget[] {
  const active = activeMissions(save, track);
  if (active.length === 0) return allDone(place);
  const measured = run?.counts ? run.outcome.missions : {};
  const entered = (run && enteredRun(save, run.plan.id)?.missions) ?? {};
  const missions = run ? active.filter(({ id }) => id in measured) : active;
  const height = Math.floor(place.height / ACTIVE_MISSIONS);
  return missions.flatMap((mission, index) => {
    const row = { ...place, y: place.y + index * height, height };
    const progress = progressOf(save, mission, measured[mission.id], entered[mission.id]);
    if (height < MIN_SLIP_HEIGHT) return missionRow(row, mission, progress);
    const inside = box(row.x + 18, row.y + 17, row.width - 46, height - 40);
    return [picture(row, slipArt(row.width, height)), ...missionRow(inside, mission, progress)];
  });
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
