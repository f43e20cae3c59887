import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { EMPTY_PROFILE } from '../../../../src/entities/progress/backup/profile.ts';
import { dayOf, withDailyRun } from '../../../../src/entities/progress/daily.ts';
import { shelve, withSet } from '../../../../src/entities/progress/library.ts';
import { MISSIONS } from '../../../../src/entities/progress/mission-table.ts';
import { withMissionRun } from '../../../../src/entities/progress/missions.ts';
import { withReplay } from '../../../../src/entities/progress/replays.ts';
import { withScore, withStars } from '../../../../src/entities/progress/save.ts';
import { withRecent, withTotal } from '../../../../src/entities/progress/totals.ts';

export const FIXTURE = readFileSync(new URL('../../../fixtures/backup-v1.json', import.meta.url), 'utf8');

export const levelFile = (name) => JSON.stringify({ version: 1, levels: [{ name, grid: ['11'] }] });
export const ownSet = (id, name) => ({ ...shelve(levelFile(name), name, 1), id, isOwn: true });

const change = (part, next) => (profile) => ({ ...profile, [part]: next(profile[part]) });

/** Things that a player does. Each gives a change to a profile. */
export const DEEDS = {
  run: (table, score, at) =>
    change('save', (save) =>
      withRecent(withTotal(withScore(save, table, { score, seed: 1, at }), table, 'runs', 1), table, score),
    ),
  daily: (day, score) => change('save', (save) => withDailyRun(save, dayOf(day * 86_400_000), score)),
  stars: (level, stars) => change('save', (save) => withStars(save, level, stars)),
  mission: (index, measured) => change('save', (save) => withMissionRun(save, MISSIONS[index], measured)),
  volume: (musicVolume) => change('settings', (settings) => ({ ...settings, musicVolume })),
  level: (id, name) => change('library', (library) => withSet(library, ownSet(id, name))),
  draft: (id, name, hasChanges) =>
    change('draft', () => ({ version: 1, draft: { file: levelFile(name), id, hasChanges } })),
  replay: (table, score) =>
    change('replays', (shelf) => withReplay(shelf, table, { score, text: `run ${score}` })),
  leave: (at) => change('run', () => ({ version: 1, run: { at, mode: 'classic', seed: 1, text: 'run' } })),
};

export const after = (...deeds) => deeds.reduce((profile, deed) => deed(profile), EMPTY_PROFILE);

// Few values of each, so that two profiles often clash.
const [table, id, name] = [
  ['classic', 'daily'],
  ['own-1', 'own-2'],
  ['A', 'B', 'Zoë'],
].map((values) => fc.constantFrom(...values));
const deed = (make, ...values) => fc.tuple(...values).map((chosen) => make(...chosen));
const anyDeed = fc.oneof(
  { weight: 6, arbitrary: deed(DEEDS.run, table, fc.nat(9), fc.nat(30)) },
  { weight: 6, arbitrary: deed(DEEDS.daily, fc.nat(60), fc.nat(9)) },
  deed(DEEDS.stars, name, fc.nat(3)),
  deed(DEEDS.mission, fc.nat(5), fc.nat(6)),
  deed(DEEDS.volume, fc.nat(10)),
  deed(DEEDS.level, id, name),
  deed(DEEDS.draft, id, name, fc.boolean()),
  deed(DEEDS.replay, table, fc.nat(9)),
  deed(DEEDS.leave, fc.nat(3)),
);

export const anyProfile = fc.array(anyDeed, { maxLength: 70, size: 'max' }).map((deeds) => after(...deeds));
