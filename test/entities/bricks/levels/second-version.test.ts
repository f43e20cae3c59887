import { strFromU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { unpack } from '../../../../src/engine/sim/packing.ts';
import { Random } from '../../../../src/engine/sim/random.ts';
import { levelFromLink, levelToLink } from '../../../../src/entities/bricks/levels/level-link.ts';
import { readLevelSet } from '../../../../src/entities/bricks/levels/read-level-set.ts';
import { writeLevelSet } from '../../../../src/entities/bricks/levels/write-level-set.ts';
import { createGame } from '../../../../src/headless.ts';
import { randomMachinery } from '../../../../tools/soak/random-machinery.ts';
import { fixture } from './samples.ts';

const V2 = fixture('levels-v2.json');
const [FUNFAIR, PLAIN] = readLevelSet(V2).levels;
const bare = (fields) => JSON.stringify({ grid: ['1111'], ...fields });
const bumper = { type: 'bumper', centre: { x: 1, y: 3 }, radius: 0.2 };
const portal = { type: 'portal', from: { x: 1, y: 3 }, to: { x: 3, y: 3 } };

describe('a file of version 2', () => {
  it('is read, with its motion, devices and marches just as they are written', () => {
    const { obstacles, devices, marches } = JSON.parse(V2).levels[0];
    expect(readLevelSet(V2).warnings).toEqual([]);
    expect(FUNFAIR).toMatchObject({ name: 'Funfair', columns: 12, rows: 7, obstacles, devices, marches });
  });

  it('has a link that holds the same level', () => {
    expect(levelFromLink(fixture('level-link-v2.txt').trim())).toEqual(FUNFAIR);
  });

  it('is written only where a level needs it', () => {
    const emptied = { ...PLAIN, devices: [], marches: [] };
    const ofFile = (levels) => JSON.parse(writeLevelSet(levels)).version;
    const ofLink = (level) => JSON.parse(strFromU8(unpack(levelToLink(level), 1e6))).version;
    expect([[emptied], [PLAIN, FUNFAIR]].map(ofFile)).toEqual([1, 2]);
    const singles = ['obstacles', 'devices', 'marches'].map((list) => ({
      ...FUNFAIR,
      obstacles: [],
      devices: [],
      marches: [],
      [list]: FUNFAIR[list],
    }));
    expect([emptied, ...singles].map(ofLink)).toEqual([1, 2, 2, 2]);
  });

  it.each([1, 2, 3, 5, 6])('keeps a random level whole through writing and reading (seed %i)', (seed) => {
    const level = randomMachinery(new Random(seed));
    expect(readLevelSet(writeLevelSet([level])).levels).toEqual([level]);
  });

  it('may leave out its version, and write null for what it lacks', () => {
    const { levels, warnings } = readLevelSet(bare({ devices: [{ ...bumper, slide: null }], marches: null }));
    expect([levels[0].devices, warnings]).toEqual([[bumper], []]);
  });

  it.each([
    ['"seconds": 4', '"seconds": 0.1', /^Line 21: "seconds" must be from 0.5 to 120, but is 0.1/],
    ['"seconds": 4', '"second": 4', /^Line 21: "seconds" is missing/],
    ['"seconds": 6', '"seconds": 2', /^Line 23: This moves at 707 px a second, and the limit is 600/],
    ['"x": 10, "y": 0', '"x": 0, "y": 11', /^Line 23: .* paddle. Its lowest point must be 1.1 cells higher/],
    [
      '"degrees": -50, "seconds": 2',
      '"seconds": 2, "pivot2": 0 }, "slide": { "by": { "x": 0, "y": 2 }, "seconds": 9',
      /^Line 27: .* paddle/,
    ],
    [
      '"bumper"',
      '"flipper"',
      /^Line 34: "type" must be a bumper, portal, well, switch or door, but is "flipper"/,
    ],
    ['"x": 11, "y": 1', '"x": 13, "y": 1', /^Line 35: This is off the page: x must be from 0 to 12/],
    ['"x": 11, "y": 1', '"x": 1.5, "y": 11', /^Line 35: "from" and "to" are the same point/],
    ['"pull": 1.5', '"pull": 4', /^Line 36: "pull" must be from -3 to 3/],
    ['"lastRow": 6', '"lastRow": 7', /^Line 42: .* from 0 to 6/],
    ['"firstRow": 6', '"firstRow": 4', /^Line 42: A row can be in only one march/],
    ['"speed": -2', '"speed": -14', /^Line 42: This moves at 630 px a second/],
  ])('loses only its level when %s becomes %s', (from, to, warning) => {
    const { levels, warnings } = readLevelSet(V2.replace(from, to));
    expect(levels).toEqual([PLAIN]);
    expect(warnings).toEqual([expect.stringMatching(warning)]);
  });

  it.each([
    ['"phase"', '"phaze"', ['Line 25: The unknown field "phaze" is left out.']],
    [
      '"colour": "red" }',
      '"colour": "blue" }',
      [
        'Line 37: No door has this switch\'s colour, "red".',
        'Line 38: No switch has this door\'s colour, "blue".',
      ],
    ],
  ])('warns when %s becomes %s', (from, to, warnings) => {
    expect(readLevelSet(V2.replace(from, to))).toMatchObject({ levels: { length: 2 }, warnings });
  });

  it.each([
    [/limit of 48 devices/, Array(49).fill(bumper)],
    [/limit of 6 portals/, Array(7).fill(portal)],
  ])('is refused whole past the %s', (message, devices) => {
    const levels = [{ grid: ['1'] }, JSON.parse(bare({ devices }))];
    expect(() => readLevelSet(JSON.stringify({ levels }))).toThrow(message);
  });
});

it('a file that says it is of version 1 has nothing that moves, and says why', () => {
  const { levels, warnings } = readLevelSet(V2.replace('"version": 2', '"version": 1'));
  expect(JSON.stringify(levels)).not.toMatch(/slide|turn|devices|marches/);
  expect(warnings).toHaveLength(5);
  expect(warnings).toContain('Line 33: "devices" is left out, since it needs "version": 2.');
});

describe('a level of version 2', () => {
  const start = (level, rules) => () => createGame({ mode: 'bricks', seed: 1, level, rules });

  it('is refused under rules 1, with the cure', () => {
    expect(start(FUNFAIR)).toThrow(/Play it under rules 2/);
  });

  it('is checked when a program hands it in', () => {
    expect(start(JSON.parse(JSON.stringify(FUNFAIR)), 2)().level).toEqual(FUNFAIR);
    expect(start({ ...FUNFAIR, devices: [{ ...bumper, radius: NaN }] }, 2)).toThrow(
      /"radius" must be a number/,
    );
  });
});
