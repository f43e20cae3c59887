import { describe, expect, it } from 'vitest';
import { Stores } from '../../../src/engine/host/stores.ts';
import { withAdded } from '../../../src/entities/bricks/editor/draft-set.ts';
import { clear } from '../../../src/entities/bricks/editor/edits.ts';
import { levelsOf, LIBRARY_FORMAT } from '../../../src/entities/progress/library.ts';
import { takeGridKey } from '../../../src/ui/editor/grid-keys.ts';
import { PALETTES } from '../../../src/ui/editor/swatches.ts';
import { Workshop } from '../../../src/ui/editor/workshop.ts';
import { saveOwnSet } from '../../../src/ui/modes/bricks/library.ts';

/** One browser, whose tabs share a storage. */
function browser() {
  const items = new Map();
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
  let seeds = 0;
  const tab = () => ({
    stores: new Stores(() => storage, {}),
    environment: { randomSeed: () => ++seeds, now: () => 1000 },
  });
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
  workshop.keep();
}
function paint({ hand }, column) {
  hand.press({ x: 45 * column + 20, y: 10 }, 'paint');
  hand.lift();
}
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
    const ids = [tab(), tab()].map((needs) => saveOwnSet(needs, workshop.set).id);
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

describe('a set', () => {
  it('is saved as one dated entry, and comes back at the level that was open', () => {
    const { tab, openEditor } = browser();
    const workshop = openEditor();
    paint(workshop, 1);
    edit(workshop, (draft) => draft.arrange((set) => withAdded(set, workshop.newLevel)));
    paint(workshop, 2);
    workshop.save();
    const { sets } = tab().stores.of(LIBRARY_FORMAT).value;
    expect(sets).toMatchObject([{ name: 'My set', levelCount: 2, savedAt: 1000 }]);
    expect(openEditor().level).toMatchObject({ name: 'Level 2', bricks: [{ column: 2 }] });
  });

  it('takes no level that would make its file too large to open', () => {
    const { openEditor } = browser();
    const workshop = openEditor();
    workshop.begin({ levels: [{ ...workshop.newLevel, hint: 'a'.repeat(1_100_000) }] });
    edit(workshop, (draft) => draft.arrange((set) => withAdded(set, draft.level)));
    expect([workshop.news.text, openEditor().set.levels.length]).toEqual([
      expect.stringContaining('2 MB'),
      1,
    ]);
  });
});

describe('the hand', () => {
  function withABumper() {
    const workshop = browser().openEditor();
    workshop.tools.open(PALETTES.find(({ name }) => name === 'devices'));
    const type = (...codes) => codes.forEach((code) => takeGridKey(workshop, code));
    type('PadX', 'PadRight', 'PadRight', 'PadDown', 'PadDown', 'PadA', 'PadRight', 'PadA');
    return { workshop, type };
  }

  it('draws a thing and drags it by gamepad, and a drag can be called off', () => {
    const { workshop, type } = withABumper();
    expect(workshop.chosen).toEqual({ type: 'bumper', centre: { x: 2.5, y: 2.5 }, radius: 1 });
    type('PadLeft', 'PadA', 'PadDown', 'PadA', 'PadA', 'PadDown', 'PadB');
    expect(workshop.level.devices).toMatchObject([{ centre: { x: 2.5, y: 3.5 } }]);
  });

  it('says why it stops short of the paddle', () => {
    const { workshop } = withABumper();
    workshop.hand.press({ x: 112, y: 81 }, 'move');
    workshop.hand.drag({ x: 112, y: 700 });
    workshop.hand.lift();
    expect([workshop.news.text, workshop.chosen.centre.y]).toEqual([expect.stringContaining('paddle'), 2.5]);
  });
});
