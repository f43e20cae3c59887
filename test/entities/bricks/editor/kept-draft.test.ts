import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NewerVersionError } from '../../../../src/engine/sim/stored-format.ts';
import { blankLevel } from '../../../../src/entities/bricks/editor/edits.ts';
import { DRAFT_FORMAT, keepWork, restoreWork } from '../../../../src/entities/bricks/editor/kept-draft.ts';
import { anyStroke, draftOf, draw } from './strokes.ts';

const FIXTURE = JSON.parse(readFileSync('test/fixtures/draft-v1.json', 'utf8'));
const reloaded = (work) => restoreWork(DRAFT_FORMAT.read(JSON.parse(JSON.stringify(keepWork(work)))));

describe('the stored draft', () => {
  it('reads version 1', () => {
    expect(restoreWork(DRAFT_FORMAT.read(FIXTURE))).toEqual({
      id: 'own-1x',
      hasChanges: true,
      set: {
        name: '',
        index: 0,
        levels: [
          {
            name: 'Moat',
            author: '',
            hint: 'Aim high',
            columns: 3,
            rows: 2,
            bricks: [
              { column: 0, row: 0, kind: 'normal', health: 2 },
              { column: 2, row: 0, kind: 'normal', health: 1, colour: 'red', drop: 'gun' },
            ],
            obstacles: [{ type: 'circle', centre: { x: 1.5, y: 1.5 }, radius: 0.25 }],
          },
        ],
      },
    });
  });

  it('reads version 2', () => {
    const { set } = restoreWork(
      DRAFT_FORMAT.read(JSON.parse(readFileSync('test/fixtures/draft-v2.json', 'utf8'))),
    );
    expect(set).toMatchObject({ name: 'Pair', index: 1, levels: [{ name: 'Moat' }, { guardian: 'owl' }] });
  });

  it('is of version 2 only while it holds a set', () => {
    const level = blankLevel({ columns: 2, rows: 2 });
    const versions = [[level], [level, level]].map(
      (levels) => keepWork({ set: { name: '', levels, index: 0 }, hasChanges: true }).version,
    );
    expect(versions).toEqual([1, 2]);
  });

  it('gives back whatever was painted and typed, a blank level too', () => {
    const survives = (strokes, name, author) => {
      const draft = draftOf(blankLevel({ columns: 8, rows: 8 }));
      for (const { brush, path, isMirrored } of strokes) draw(draft, brush, path, isMirrored);
      draft.edit((level) => ({ ...level, name, author }));
      const work = { set: draft.set, id: 'own-1', hasChanges: true };
      expect(reloaded(work)).toEqual(work);
    };
    const anyWords = fc.string({ unit: 'binary' });
    const examples = [[[], '', '']];
    fc.assert(fc.property(fc.array(anyStroke), anyWords, anyWords, survives), { seed: 4, examples });
  });

  it('tells a newer version from damage', () => {
    expect(() => DRAFT_FORMAT.read({ version: 3 })).toThrow(NewerVersionError);
    const cutOff = { ...FIXTURE, draft: { ...FIXTURE.draft, file: FIXTURE.draft.file.slice(0, 40) } };
    expect(() => DRAFT_FORMAT.read(cutOff)).toThrow();
  });
});
