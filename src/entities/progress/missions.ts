import { MISSIONS, type Mission } from './mission-table.ts';
import type { RunPlan } from './run-plan.ts';
import type { Save } from './save.ts';

export const ACTIVE_MISSIONS = 3;

export const isDone = (save: Save, { id }: Mission): boolean => save.missionsDone.includes(id);

export const missionsOf = (track: string): Mission[] => MISSIONS.filter(({ mode }) => mode === track);

export const doneCount = (save: Save, missions = MISSIONS): number =>
  missions.filter((mission) => isDone(save, mission)).length;

/** A track's first unfinished missions, so each stays until it is done. */
export const activeMissions = (save: Save, track: string): Mission[] =>
  missionsOf(track)
    .filter((mission) => !isDone(save, mission))
    .slice(0, ACTIVE_MISSIONS);

/** Those that a run can advance. A Daily is also a run of its mode, and its own come first. */
export const missionsFor = (save: Save, { mode, day }: Pick<RunPlan, 'mode' | 'day'>): Mission[] =>
  (day ? ['daily', mode] : [mode]).flatMap((track) => activeMissions(save, track));

/** From 0 to the mission's goal, with what a run has `measured`, of which `entered` is in the save already. */
export function progressOf(save: Save, mission: Mission, measured = 0, entered = 0): number {
  if (isDone(save, mission)) return mission.goal;
  const saved = save.missions[mission.id] ?? 0;
  return Math.min(
    mission.goal,
    mission.over === 'all-runs' ? saved + Math.max(0, measured - entered) : Math.max(saved, measured),
  );
}

export function withMissionRun(save: Save, mission: Mission, measured: number, entered = 0): Save {
  if (isDone(save, mission)) return save;
  const progress = progressOf(save, mission, measured, entered);
  if (progress < mission.goal) return { ...save, missions: { ...save.missions, [mission.id]: progress } };
  const missions = Object.fromEntries(Object.entries(save.missions).filter(([id]) => id !== mission.id));
  return { ...save, missions, missionsDone: [...save.missionsDone, mission.id] };
}
