import { CAMPAIGN } from '../../../entities/bricks/levels/campaign.ts';
import type { Level } from '../../../entities/bricks/levels/level.ts';
import { levelsOf, type ShelvedSet } from '../../../entities/progress/library.ts';

/** Levels that are played in order: the campaign, a set from the library, or one level alone. */
export interface Playlist {
  readonly name: string;
  readonly levels: readonly Level[];
  /** Where each level's stars are saved. Empty for a level that keeps none. */
  readonly starKeys: readonly string[];
}

/** Its stars are kept by name, so that levels can be reordered. */
export const CAMPAIGN_PLAYLIST: Playlist = {
  name: 'Bricks',
  levels: CAMPAIGN,
  starKeys: CAMPAIGN.map(({ name }) => `campaign/${name}`),
};

export function playlistOf(set: ShelvedSet): Playlist {
  const levels = levelsOf(set);
  return { name: set.name, levels, starKeys: levels.map((_, index) => `${set.id}/${index}`) };
}

export const singleLevel = (level: Level): Playlist => ({ name: level.name, levels: [level], starKeys: [] });
