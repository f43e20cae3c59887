import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dialsOf, joined } from '../../../../src/entities/bricks/editor/dials.ts';
import { blankLevel, resize } from '../../../../src/entities/bricks/editor/edits.ts';
import { altered } from '../../../../src/entities/bricks/editor/gestures.ts';
import { handlesOf } from '../../../../src/entities/bricks/editor/handles.ts';
import { faultOf } from '../../../../src/entities/bricks/editor/soundness.ts';
import { DEVICE_STAMPS, SHAPE_STAMPS } from '../../../../src/entities/bricks/editor/stamps.ts';
import { middleOf, thingsOf } from '../../../../src/entities/bricks/editor/things.ts';
import { cellSize, versionOf } from '../../../../src/entities/bricks/levels/level.ts';
import { readLevelSet } from '../../../../src/entities/bricks/levels/read-level-set.ts';
import { writeLevelSet } from '../../../../src/entities/bricks/levels/write-level-set.ts';
import { draftOf, drag } from './strokes.ts';

const BLANK = blankLevel({ columns: 12, rows: 13 });
const CELL = cellSize(BLANK);
const STAMPS = [...SHAPE_STAMPS, ...DEVICE_STAMPS];
const [FUNFAIR] = readLevelSet(readFileSync('test/fixtures/levels-v2.json', 'utf8')).levels;

const path = (...points) => points.map(([x, y]) => ({ x, y }));

/** A draft with one thing in it, and the ways to work on that. */
function stamp(medium, ...points) {
  const draft = draftOf(BLANK);
  const bench = {
    draft,
    thing: drag(draft, { medium }, path(...points)),
    dial(name) {
      const { next } = dialsOf(bench.thing, CELL).find((dial) => dial.name === name);
      const { level, chosen } = altered(draft.level, bench.thing, next);
      draft.edit(() => level);
      bench.thing = chosen;
    },
    pull(kind, x, y) {
      const { at } = handlesOf(bench.thing, CELL, 30).find((handle) => handle.kind === kind);
      bench.thing = drag(draft, { medium, chosen: bench.thing }, [at, { x, y }]);
    },
  };
  return bench;
}

describe('a stamp', () => {
  it.each(STAMPS.filter((name) => name !== 'freehand'))('makes a %s of a tap', (name) => {
    const { draft, thing } = stamp(name, [200, 200]);
    expect(thingsOf(draft.level)).toEqual([thing]);
  });

  it('takes a loop that overshoots its start for a filled shape', () => {
    const loop = Array.from({ length: 66 }, (_, step) => [
      200 + (80 - step / 4) * Math.cos(step / 10),
      200 + (60 + step / 4) * Math.sin(step / 10),
    ]);
    const { draft, thing } = stamp('freehand', ...loop);
    expect(thing.type).toBe('polygon');
    expect(drag(draft, { tool: 'move' }, path([200, 200]))).toBe(thing);
  });

  it('takes an open stroke for a wall, even one that crosses itself', () => {
    const { draft, thing } = stamp('freehand', [50, 100], [300, 100], [300, 250], [150, 250], [400, 20]);
    expect(thing.parts).toHaveLength(4);
    expect(drag(draft, { tool: 'move' }, path([120, 200]))).toBeUndefined();
  });

  it('leaves a level with still shapes at version 1', () => {
    const bench = stamp('cross', [200, 200]);
    const versions = [0, 1, 2].map(() => {
      const version = versionOf(bench.draft.level);
      bench.dial('slide');
      return version;
    });
    expect(versions).toEqual([1, 2, 1]);
  });

  it('gives a switch the colour of the door that lacks one', () => {
    const bench = stamp('door', [100, 100]);
    bench.dial('colour');
    expect(drag(bench.draft, { medium: 'switch' }, path([300, 400])).colour).toBe(bench.thing.colour);
  });

  it('makes a twin in the mirror', () => {
    const draft = draftOf(BLANK);
    drag(draft, { medium: 'bumper', isMirrored: true }, path([90, 200]));
    expect(draft.level.devices.map(({ centre }) => centre.x)).toEqual([10, 2]);
  });
});

describe('a handle', () => {
  it('sizes and tilts a shape', () => {
    const bench = stamp('bar', [180, 162], [360, 162]);
    bench.pull('size', 270, 372);
    const heights = bench.thing.points.map(({ y }) => y * CELL.height);
    expect(Math.max(...heights) - Math.min(...heights)).toBeCloseTo(360, -1);
  });

  it('lays out a rail, and slows a slide that would be too fast', () => {
    const bench = stamp('circle', [45, 162]);
    bench.dial('slide');
    while (bench.thing.slide.seconds > 1) bench.dial('slide-time');
    bench.pull('rail', 495, 162);
    expect(bench.thing.slide).toEqual({ by: { x: 10, y: 0 }, seconds: 3 });
  });

  it('places a pivot and the end of a swing', () => {
    const bench = stamp('bar', [180, 162], [360, 162]);
    for (let times = 0; times < 3; times++) bench.dial('turn');
    bench.pull('pivot', 180, 162);
    bench.pull('swing', 280, 62);
    expect(bench.thing.turn).toMatchObject({ pivot: { x: 4, y: 5 }, degrees: -45 });
  });
});

it('a drag stops where a thing would reach the paddle', () => {
  const { draft } = stamp('circle', [180, 324]);
  const thing = drag(draft, { tool: 'move' }, path([180, 324], [180, 486], [180, 800]));
  expect(thing.centre).toEqual({ x: 4, y: 15 });
});

it('a well under a bumper is held by its rim', () => {
  const { draft, thing } = stamp('well', [180, 324], [280, 324]);
  drag(draft, { medium: 'bumper' }, path([400, 100]));
  drag(draft, { tool: 'move' }, path([405, 97], [180, 324]));
  expect(drag(draft, { tool: 'move' }, path([180, 324])).type).toBe('bumper');
  expect(drag(draft, { tool: 'move' }, path([180, 226]))).toBe(thing);
});

it('shapes that touch are joined, and move as the chosen one did', () => {
  const bench = stamp('circle', [180, 162]);
  drag(bench.draft, { medium: 'bar' }, path([400, 162], [180, 162]));
  drag(bench.draft, { medium: 'circle' }, path([180, 400]));
  bench.dial('slide');
  const { level, chosen } = joined(bench.draft.level, bench.thing);
  expect([level.obstacles.length, chosen.parts.length, chosen.slide]).toEqual([2, 2, bench.thing.slide]);
  expect(readLevelSet(writeLevelSet([level])).warnings).toEqual([]);
});

it('things keep their places on the page when the grid is resized', () => {
  const finer = resize(FUNFAIR, { columns: 20, rows: 5 });
  expect([faultOf(finer), finer.marches.length]).toEqual([undefined, 1]);
  FUNFAIR.devices.forEach((device, at) => {
    const [was, is] = [middleOf(device, cellSize(FUNFAIR)), middleOf(finer.devices[at], cellSize(finer))];
    expect(Math.hypot(was.x - is.x, was.y - is.y)).toBeLessThan(0.5);
  });
});

it('whatever is drawn and dragged comes back from its file, and is undone', () => {
  const anyPoint = fc.record({
    x: fc.integer({ min: -60, max: 600 }),
    y: fc.integer({ min: -60, max: 700 }),
  });
  const anyDrag = fc.record({
    tool: fc.constantFrom('paint', 'paint', 'move', 'erase'),
    medium: fc.constantFrom(...STAMPS),
    isMirrored: fc.boolean(),
    points: fc.array(anyPoint, { minLength: 1, maxLength: 4 }),
  });
  const survives = (drags) => {
    const draft = draftOf(FUNFAIR);
    let chosen;
    for (const { points, ...grip } of drags) chosen = drag(draft, { ...grip, chosen }, points);
    expect(readLevelSet(writeLevelSet([draft.level])).levels).toEqual([draft.level]);
    while (draft.canUndo) draft.undo();
    expect(draft.level).toBe(FUNFAIR);
  };
  fc.assert(fc.property(fc.array(anyDrag, { maxLength: 6 }), survives), { seed: 4, numRuns: 25 });
});
