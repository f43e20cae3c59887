import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ERASER } from '../../../../src/entities/bricks/editor/brush.ts';
import { Draft, MAX_UNDO_STEPS } from '../../../../src/entities/bricks/editor/draft.ts';
import { blankLevel, clear, resize } from '../../../../src/entities/bricks/editor/edits.ts';
import { anyStroke, cell, draw, RED, sketch } from './strokes.ts';

const SEEDED = { seed: 4, numRuns: 100 };
const small = () => new Draft(blankLevel({ columns: 5, rows: 3 }));

describe('a stroke', () => {
  it('fills the cells that a fast pointer jumps over', () => {
    const draft = small();
    draw(draft, RED, [cell(0, 0), cell(4, 0), cell(2, 2)]);
    expect(sketch(draft.level)).toEqual(['11111', '...1.', '..1..']);
  });

  it('leaves no gap between any two cells', () => {
    const anyCell = fc.record({ column: fc.nat(63), row: fc.nat(63) });
    const isUnbroken = (from, to) => {
      const draft = new Draft(blankLevel({ columns: 64, rows: 64 }));
      draw(draft, RED, [from, to]);
      const touches = (a, b) => Math.abs(a.column - b.column) <= 1 && Math.abs(a.row - b.row) <= 1;
      const reached = new Set(
        draft.level.bricks.filter((b) => b.column === from.column && b.row === from.row),
      );
      for (const brick of reached)
        for (const other of draft.level.bricks) if (touches(brick, other)) reached.add(other);
      return [...reached].some(({ column, row }) => column === to.column && row === to.row);
    };
    fc.assert(fc.property(anyCell, anyCell, isUnbroken), SEEDED);
  });

  it('paints only the part of its path that is on the grid', () => {
    const draft = small();
    draw(draft, RED, [cell(-3, 1), cell(9, 1), cell(9, 2)]);
    expect(sketch(draft.level)).toEqual(['.....', '11111', '.....']);
  });

  it('paints and erases both sides of the mirror', () => {
    const draft = small();
    draw(draft, RED, [cell(0, 0), cell(2, 2)], true);
    draw(draft, ERASER, [cell(3, 1)], true);
    expect(sketch(draft.level)).toEqual(['1...1', '.....', '..1..']);
  });
});

describe('a brush', () => {
  const GUN = { type: 'drop', drop: 'gun' };
  const DOWNFALL = { type: 'effect', effect: 'downfall' };
  const after = (...brushes) => {
    const draft = small();
    for (const brush of brushes) draw(draft, brush, [cell(0, 0)]);
    return draft.level.bricks;
  };
  const plain = { column: 0, row: 0, kind: 'normal', health: 1 };

  it('gives a drop or an effect on an empty cell a brick to carry it', () => {
    expect(after(GUN)).toStrictEqual([{ ...plain, drop: 'gun' }]);
    expect(after(DOWNFALL)).toStrictEqual([{ ...plain, effect: 'downfall' }]);
  });

  it('keeps the drop and the effect of a brick that it repaints', () => {
    const three = { type: 'brick', brick: { kind: 'normal', health: 3 } };
    expect(after(RED, GUN, DOWNFALL, three)).toStrictEqual([
      { ...plain, health: 3, drop: 'gun', effect: 'downfall' },
    ]);
  });

  it('takes off a drop or an effect, and makes no brick by that', () => {
    expect(after(RED, GUN, DOWNFALL, { type: 'drop' }, { type: 'effect' })).toStrictEqual([
      { ...plain, colour: 'red' },
    ]);
    expect(after({ type: 'drop' }, { type: 'effect' })).toEqual([]);
  });

  it('puts no drop in a brick that never breaks', () => {
    const solid = { type: 'brick', brick: { kind: 'solid', health: 1 } };
    expect(after(solid, GUN)).toStrictEqual([{ ...plain, kind: 'solid' }]);
    expect(after(GUN, solid)).toStrictEqual([{ ...plain, kind: 'solid' }]);
  });
});

describe('undo and redo', () => {
  it('retrace any strokes, one whole stroke at a time', () => {
    const retraces = (strokes) => {
      const draft = new Draft(blankLevel({ columns: 8, rows: 8 }));
      const stages = [draft.level];
      for (const { brush, path, isMirrored } of strokes) {
        draw(draft, brush, path, isMirrored);
        if (JSON.stringify(draft.level) !== JSON.stringify(stages.at(-1))) stages.push(draft.level);
      }
      for (const stage of stages.slice(0, -1).reverse()) {
        draft.undo();
        expect(draft.level).toEqual(stage);
      }
      expect(draft.canUndo).toBe(false);
      for (const stage of stages.slice(1)) {
        draft.redo();
        expect(draft.level).toEqual(stage);
      }
      expect(draft.canRedo).toBe(false);
    };
    fc.assert(fc.property(fc.array(anyStroke), retraces), SEEDED);
  });

  it('forget what was undone at the next change, but not at a stroke that changes nothing', () => {
    const draft = small();
    draw(draft, RED, [cell(0, 0)]);
    draft.undo();
    draw(draft, ERASER, [cell(1, 1)]);
    expect(draft.canRedo).toBe(true);
    draw(draft, RED, [cell(1, 1)]);
    expect(draft.canRedo).toBe(false);
  });

  it('end a stroke that is under way', () => {
    const draft = small();
    draft.beginStroke(RED, cell(0, 0));
    draft.undo();
    draft.extendStroke(cell(4, 0));
    expect(draft.level.bricks).toEqual([]);
  });

  it('leave the name and the author', () => {
    const draft = small();
    draw(draft, RED, [cell(0, 0)]);
    draft.sign({ name: 'Moat', author: 'Me' });
    draft.undo();
    expect(draft.level).toMatchObject({ name: 'Moat', author: 'Me', bricks: [] });
  });

  it('keep only the latest steps', () => {
    const draft = new Draft(blankLevel({ columns: 64, rows: 64 }));
    for (let step = 0; step < MAX_UNDO_STEPS + 3; step++)
      draw(draft, RED, [cell(step % 64, Math.floor(step / 64))]);
    while (draft.canUndo) draft.undo();
    expect(draft.level.bricks).toHaveLength(3);
  });
});

describe('a level from elsewhere', () => {
  const opened = {
    ...blankLevel({ columns: 5, rows: 3 }),
    hint: 'Aim high',
    parSeconds: 40,
    obstacles: [{ type: 'circle', centre: { x: 2.5, y: 2 }, radius: 0.5 }],
  };

  it('keeps what the editor has no tool for', () => {
    const draft = new Draft(opened);
    draw(draft, RED, [cell(0, 0), cell(4, 0)]);
    draft.edit(clear);
    expect(draft.level).toEqual(opened);
  });

  it('keeps its size if it has obstacles', () => {
    expect(resize(opened, { columns: 9, rows: 3 })).toBe(opened);
  });
});

describe('a resize', () => {
  it('keeps the picture centred', () => {
    const draft = small();
    draw(draft, RED, [cell(0, 0), cell(4, 0)]);
    draft.edit((level) => resize(level, { columns: 9, rows: 2 }));
    expect(sketch(draft.level)).toEqual(['..11111..', '.........']);
  });

  it('can be undone, with the bricks that it cut off', () => {
    const draft = small();
    draw(draft, RED, [cell(0, 0), cell(2, 2)], true);
    draft.edit((level) => resize(level, { columns: 3, rows: 2 }));
    expect(sketch(draft.level)).toEqual(['...', '1.1']);
    draft.undo();
    expect(sketch(draft.level)).toEqual(['1...1', '.1.1.', '..1..']);
  });
});
