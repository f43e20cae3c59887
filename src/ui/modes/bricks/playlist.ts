import type { Stores } from '../../../engine/host/stores.ts';
import { BOTH_BOOKS } from '../../../entities/bricks/levels/campaign.ts';
import { levelToLink } from '../../../entities/bricks/levels/level-link.ts';
import type { Level } from '../../../entities/bricks/levels/level.ts';
import { bricksPlanOf } from '../../../entities/bricks/mode.ts';
import { levelsOf, LIBRARY_FORMAT, type ShelvedSet } from '../../../entities/progress/library.ts';
import type { RunPlan, RunRequest } from '../../../entities/progress/run-plan.ts';
import { starsOf, type Save } from '../../../entities/progress/save.ts';
import { campaignStarKey, hasStars, setStarKey } from '../../../entities/progress/stars.ts';

/** Levels that are played in order: the campaign, or a set from the library. */
export interface Playlist {
  readonly levels: readonly Level[];
  /** Where each level's stars are saved. */
  readonly starKeys: readonly string[];
  request(index: number): RunRequest;
}

/** A level by itself, which enters no records. */
export const levelRequest = (level: Level, series?: RunRequest['series']): RunRequest => ({
  mode: 'bricks',
  start: { level: levelToLink(level) },
  series,
});

export const CAMPAIGN_PLAYLIST: Playlist = {
  levels: BOTH_BOOKS,
  starKeys: BOTH_BOOKS.map(campaignStarKey),
  request: (campaign) => ({ mode: 'bricks', start: { campaign } }),
};

/** Throws if the stored set is damaged. */
export function playlistOf(set: ShelvedSet): Playlist {
  const { id } = set;
  const levels = levelsOf(set);
  return {
    levels,
    starKeys: levels.map((_, index) => setStarKey(id, index)),
    request: (index) => levelRequest(levels[index] as Level, { set: { id, index } }),
  };
}

export const findSet = (stores: Stores, id: string): ShelvedSet | undefined =>
  stores.of(LIBRARY_FORMAT).value.sets.find((set) => set.id === id);

/** The playlist that a run's level is from, unless it stands alone or its set has been removed. */
export function placeOf(plan: RunPlan, stores: Stores): { playlist: Playlist; index: number } | undefined {
  const { campaign, set } = bricksPlanOf(plan);
  if (campaign !== undefined) return { playlist: CAMPAIGN_PLAYLIST, index: campaign };
  const shelved = set && findSet(stores, set.id);
  return set && shelved && { playlist: playlistOf(shelved), index: set.index };
}

/** -1 once every level that has stars to win has one. */
export const firstWithoutStars = ({ levels, starKeys }: Playlist, save: Save): number =>
  levels.findIndex((level, index) => hasStars(level) && starsOf(save, starKeys[index] ?? '') === 0);
