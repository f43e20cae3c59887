import { describe, expect, it } from 'vitest';
import {
  MAX_BACKUP_BYTES,
  readBackup,
  writeBackup,
} from '../../../../src/entities/progress/backup/backup-file.ts';
import { contentsOf } from '../../../../src/entities/progress/backup/contents.ts';
import { FIXTURE } from './profiles.ts';

const indented = JSON.stringify(JSON.parse(FIXTURE), null, '\t');

describe('a backup file', () => {
  it('reads the fixture of version 1, and writes the same again', () => {
    const backup = readBackup(FIXTURE);
    expect(contentsOf(backup.stores)).toEqual({
      ...{ scores: 2, stars: 3, missions: 1, levels: 1, replays: 1, bestStreak: 2 },
      ...{ hasSettings: true, hasDraft: true, hasRun: true },
    });
    expect(JSON.parse(writeBackup(backup))).toEqual(JSON.parse(FIXTURE));
  });

  it.each([
    ['a byte order mark', `\uFEFF${FIXTURE}`],
    ['indents', indented],
    ['CRLF', indented.replaceAll('\n', '\r\n')],
  ])('reads the same with %s', (_name, text) => expect(readBackup(text)).toEqual(readBackup(FIXTURE)));

  it.each([
    ['nothing', ' \n', /empty/],
    ['other text', 'Level:\n', /not an Inkhop backup/],
    ['other JSON', '{"version":1,"levels":[]}', /not an Inkhop backup/],
    ['UTF-16', Buffer.from(FIXTURE, 'utf16le').toString(), /not UTF-8/],
    ['half a file', FIXTURE.slice(0, 900), /cut off/],
    ['too much', ' '.repeat(MAX_BACKUP_BYTES + 1), /32 MB/],
    ['a newer file', FIXTURE.replace('"version":1', '"version":2'), /newer Inkhop/],
    ['a newer part', FIXTURE.replace('"library":{"version":1', '"library":{"version":3'), /newer Inkhop/],
    ['an unknown part', FIXTURE.replace('"library":', '"pets":'), /newer Inkhop/],
  ])('refuses %s, and names the cause', (_name, text, cause) =>
    expect(() => readBackup(text)).toThrow(cause),
  );

  // Each would be written back as something that can't be read, or would spoil the records after one more run.
  it.each([
    ['records', '"first":20811', '"first":0.5'],
    ['records', '"last":20812', '"last":1e999'],
    ['records', '"day":"2026-12-25"', '"day":"today"'],
    ['records', '[960,18420]', `[${'1,'.repeat(100)}1]`],
    ['library', '"levelCount":1', '"levelCount":1e999'],
    ['replays', '"score":1511', '"score":-1e999'],
    ['unfinished run', '"run":{"at":1798200000000', '"run":{"at":-1'],
    ['unfinished run', '"seed":3', '"seed":1e999'],
    ['unfinished run', '"seed":3', '"seed":3,"daily":"2026-13-45"'],
  ])('refuses damaged %s: %s', (title, sound, damaged) => {
    expect(() => readBackup(FIXTURE.replace(sound, damaged))).toThrow(`damaged, in its ${title}`);
  });
});
