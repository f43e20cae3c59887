import { describe, expect, it } from 'vitest';
import { Stores } from '../../../src/engine/host/stores.ts';
import { clear } from '../../../src/entities/bricks/editor/edits.ts';
import { levelsOf, LIBRARY_FORMAT } from '../../../src/entities/progress/library.ts';
import { Workshop } from '../../../src/ui/editor/workshop.ts';
import { saveOwnLevel } from '../../../src/ui/modes/bricks/library.ts';

const BRUSH = { type: 'brick', brick: { kind: 'normal', health: 1 } };

/** One browser, whose tabs share a storage. */
function browser() {
  const items = new Map();
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
  let seeds = 0;
  const tab = () => ({ stores: new Stores(() => storage, {}), environment: { randomSeed: () => ++seeds } });
  return {
    tab,
    openEditor: () => new Workshop(tab(), new AbortController().signal),
    /** The columns that each level in the library has bricks in. */
    library: () =>
      tab()
        .stores.of(LIBRARY_FORMAT)
        .value.sets.map((set) => levelsOf(set)[0].bricks.map(({ column }) => column))
        .sort(),
  };
}

function edit(workshop, change) {
  change(workshop.draft);
  workshop.draft.endStroke();
  workshop.keep();
}
const paint = (workshop, column) => edit(workshop, (draft) => draft.beginStroke(BRUSH, { column, row: 0 }));
const wipe = (workshop) => edit(workshop, (draft) => draft.edit(clear));

describe('a saved level', () => {
  function comeBackToOne() {
    const { openEditor, library } = browser();
    const first = openEditor();
    paint(first, 1);
    first.save();
    return { workshop: openEditor(), library };
  }

  it('is replaced when it is changed and saved again', () => {
    const { workshop, library } = comeBackToOne();
    paint(workshop, 2);
    workshop.save();
    expect(library()).toEqual([[1, 2]]);
  });

  it('stays when the grid is cleared for another', () => {
    const { workshop, library } = comeBackToOne();
    wipe(workshop);
    paint(workshop, 2);
    workshop.save();
    expect(library()).toEqual([[1], [2]]);
  });

  it('is the same level again once the clearing is undone', () => {
    const { workshop, library } = comeBackToOne();
    wipe(workshop);
    edit(workshop, (draft) => draft.undo());
    paint(workshop, 2);
    workshop.save();
    expect(library()).toEqual([[1, 2]]);
  });

  it('is stored once, however often it is kept', () => {
    const { tab, openEditor, library } = browser();
    const workshop = openEditor();
    paint(workshop, 1);
    const ids = [tab(), tab()].map((needs) => saveOwnLevel(needs, workshop.level).id);
    expect([library(), ids[0]]).toEqual([[[1]], ids[1]]);
  });
});

it("two tabs put each other's draft in the library, once, rather than overwrite it", () => {
  const { openEditor, library } = browser();
  const [left, right] = [openEditor(), openEditor()];
  paint(left, 1);
  paint(right, 5);
  expect(library()).toEqual([[1]]);
  paint(left, 2);
  paint(right, 6);
  expect(library()).toEqual([[1, 2], [5]]);
  right.save();
  expect(library()).toEqual([
    [1, 2],
    [5, 6],
  ]);
});
