import { MISSIONS, type Mission } from './mission-table.ts';
import type { Save } from './save.ts';

export const ACTIVE_MISSIONS = 3;

/** Each track has three active missions of its own, so that Breakthrough has some from its first run. */
export const TRACKS = ['arcade', 'breakthrough'] as const;
export type Track = (typeof TRACKS)[number];

export const trackOf = (mode: string): Track => (mode === 'breakthrough' ? mode : 'arcade');

export const isDone = (save: Save, { id }: Mission): boolean => save.missionsDone.includes(id);

export const doneCount = (save: Save): number => MISSIONS.filter((mission) => isDone(save, mission)).length;

/**
 * A track's first unfinished missions. Its other modes share one place while its own has missions left,
 * and then take turns, so a mode that the player shuns never fills all three. A mission stays until it is done.
 */
export function activeMissions(save: Save, track: Track = 'arcade'): Mission[] {
  const open = MISSIONS.filter((mission) => trackOf(mission.mode) === track && !isDone(save, mission));
  const turnOf = (mission: Mission): number =>
    open.filter(({ mode }) => mode === mission.mode).indexOf(mission);
  const waiting = open
    .filter(({ mode }) => mode !== track)
    .slice(1)
    .sort((a, b) => turnOf(a) - turnOf(b));
  const queue = [...open.filter((mission) => !waiting.includes(mission)), ...waiting];
  return queue.slice(0, ACTIVE_MISSIONS);
}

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
