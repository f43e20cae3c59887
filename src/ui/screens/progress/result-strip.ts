import { missionsFor, progressOf } from '../../../entities/progress/missions.ts';
import { starsGained } from '../../../entities/progress/purse.ts';
import type { RunPlan } from '../../../entities/progress/run-plan.ts';
import type { Save } from '../../../entities/progress/save.ts';
import type { Navigation } from '../../shell/navigation.ts';
import { t } from '../../text/missions.ts';
import type { Block } from '../../widgets/layout/blocks.ts';
import { missionPicture } from './mission-picture.ts';
import { goalStrip, wareGoal, type Goal } from './purse-widgets.ts';

/** Of those that the run could advance, the one that is nearest to done. */
function missionGoal(save: Save, plan: RunPlan): Goal | undefined {
  const goals = missionsFor(save, plan).map((mission): Goal => ({
    text: t(`goal.${mission.id}`),
    art: missionPicture(mission),
    share: progressOf(save, mission) / mission.goal,
    route: { to: 'missions' },
  }));
  return goals.sort((a, b) => b.share - a.share)[0];
}

/** The stars that a run has gained, and what they and another run would earn. `now` may be later than `after`. */
export function resultStrip(
  nav: Navigation,
  plan: RunPlan,
  { before, after, now }: Readonly<Record<'before' | 'after' | 'now', Save>>,
): Block {
  const [ware, mission] = [wareGoal(now), missionGoal(now, plan)];
  return goalStrip(nav, mission ? [ware, mission] : [ware], starsGained(after) - starsGained(before));
}
