import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ERASER } from '../../../../src/entities/bricks/editor/brush.ts';
import { MAX_UNDO_STEPS } from '../../../../src/entities/bricks/editor/draft.ts';
import { withAdded, withOpenMoved, withoutOpen } from '../../../../src/entities/bricks/editor/draft-set.ts';
import { blankLevel, clear, resize } from '../../../../src/entities/bricks/editor/edits.ts';
import { anyStroke, cell, draftOf, draw, RED, sketch } from './strokes.ts';

const SEEDED = { seed: 4, numRuns: 100 };
const small = () => draftOf(blankLevel({ columns: 5, rows: 3 }));

describe('a stroke', () => {
  it('fills the cells that a fast pointer jumps over', () => {
    const draft = small();
    draw(draft, RED, [cell(0, 0), cell(4, 0), cell(2, 2)]);
    expect(sketch(draft.level)).toEqual(['11111', '...1.', '..1..']);
  });

  it('leaves no gap between any two cells', () => {
    const anyCell = fc.record({ column: fc.nat(63), row: fc.nat(63) });
    const isUnbroken = (from, to) => {
      const draft = draftOf(blankLevel({ columns: 64, rows: 64 }));
      draw(draft, RED, [from, to]);
      const touches = (a, b) => Math.abs(a.column - b.column) <= 1 && Math.abs(a.row - b.row) <= 1;
      const reached = new Set(
        draft.level.bricks.filter((b) => b.column === from.column && b.row === from.row),
      );
      for (const brick of reached)
        for (const other of draft.level.bricks) if (touches(brick, other)) reached.add(other);
      return [...reached].some(({ column, row }) => column === to.column && row === to.row);
    };
    fc.assert(fc.property(anyCell, anyCell, isUnbroken), { ...SEEDED, numRuns: 30 });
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
      const draft = draftOf(blankLevel({ columns: 8, rows: 8 }));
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

  it('take back a typed word at once', () => {
    const draft = small();
    draw(draft, RED, [cell(0, 0)]);
    for (const name of ['M', 'Mo', 'Moat']) draft.edit((level) => ({ ...level, name }), 'name');
    draft.undo();
    expect([draft.level.name, draft.level.bricks.length]).toEqual(['', 1]);
  });

  it('keep only the latest steps', () => {
    const draft = draftOf(blankLevel({ columns: 64, rows: 4 }));
    for (let step = 0; step < MAX_UNDO_STEPS + 3; step++)
      draw(draft, RED, [cell(step % 64, Math.floor(step / 64))]);
    while (draft.canUndo) draft.undo();
    expect(draft.level.bricks).toHaveLength(3);
  });
});

describe('a set', () => {
  const names = ({ set }) =>
    set.levels.map(({ name }, at) => (at === set.index ? `[${name}]` : name)).join('');
  function ofThree() {
    const draft = draftOf({ ...small().level, name: 'a' });
    for (const name of ['b', 'c']) draft.arrange((set) => withAdded(set, { ...small().level, name }));
    return draft;
  }

  it('keeps the open level open as it is moved, and stops it at the end', () => {
    const draft = ofThree();
    for (const order of ['a[c]b', '[c]ab', '[c]ab']) {
      draft.arrange((set) => withOpenMoved(set, -1));
      expect(names(draft)).toBe(order);
    }
  });

  it('keeps its last level, and gets the others back by undo', () => {
    const draft = ofThree();
    for (let times = 0; times < 5; times++) draft.arrange(withoutOpen);
    expect(names(draft)).toBe('[a]');
    draft.undo();
    draft.undo();
    expect(names(draft)).toBe('ab[c]');
  });

  it('opens the level on which a step is undone', () => {
    const draft = ofThree();
    draw(draft, RED, [cell(0, 0)]);
    draft.turnTo(0);
    draft.undo();
    expect([names(draft), draft.level.bricks]).toEqual(['ab[c]', []]);
  });
});

describe('a brick tool', () => {
  it('draws a line between the ends of a drag, wherever it wandered', () => {
    const draft = small();
    draw(draft, RED, [cell(0, 0), cell(4, 0), cell(2, 2)], false, 'line');
    expect(sketch(draft.level)).toEqual(['1....', '.1...', '..1..']);
  });

  it('fills up to a diagonal line, and does not leak through it', () => {
    const draft = small();
    draw(draft, RED, [cell(0, 0), cell(2, 2)]);
    draw(draft, { type: 'brick', brick: { kind: 'normal', health: 2 } }, [cell(4, 0)], false, 'fill');
    expect(sketch(draft.level)).toEqual(['12222', '.1222', '..122']);
  });

  it('moves a clump as far as the edge, and spares what it only passes over', () => {
    const draft = draftOf(blankLevel({ columns: 7, rows: 2 }));
    draw(draft, RED, [cell(0, 0), cell(1, 1)]);
    draw(draft, RED, [cell(3, 0)]);
    draw(draft, RED, [cell(0, 0), cell(3, 0), cell(20, 5)], false, 'move');
    expect(sketch(draft.level)).toEqual(['...1.1.', '......1']);
  });
});

it('clearing leaves the words, and takes all else', () => {
  const blank = { ...blankLevel({ columns: 5, rows: 3 }), hint: 'Aim high', parSeconds: 40 };
  const obstacles = [{ type: 'circle', centre: { x: 2.5, y: 2 }, radius: 0.5 }];
  expect(clear({ ...blank, obstacles, guardian: 'owl' })).toEqual(blank);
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
