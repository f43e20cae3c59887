import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { quantise } from '../../../src/engine/sim/command.ts';

const number = fc.oneof(fc.double(), fc.double({ min: -2, max: 2 }), fc.integer({ min: -600, max: 600 }));
const command = fc.record(
  {
    steer: number,
    pointerX: number,
    fire: fc.boolean(),
    aim: fc.record({ x: number, y: number }),
    bump: fc.boolean(),
    use: fc.boolean(),
    choose: number,
  },
  { requiredKeys: [] },
);

describe('quantise', () => {
  it('changes nothing the second time, even after a trip through JSON', () => {
    const property = fc.property(command, (raw) => {
      const once = quantise(raw);
      expect(quantise(JSON.parse(JSON.stringify(once)))).toStrictEqual(once);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('treats left and right alike', () => {
    expect([1 / 128, -1 / 128].map((steer) => quantise({ steer }).steer)).toEqual([1 / 64, -1 / 64]);
  });

  it.each([
    [{ steer: 0.3 }, { steer: 19 / 64 }],
    [{ steer: -Infinity }, { steer: -1 }],
    [{ pointerX: 100.3 }, { pointerX: 100.25 }],
    [{ pointerX: 9000 }, { pointerX: 540 }],
    [
      { fire: true, aim: { x: -30, y: 60 } },
      { fire: true, aim: { x: -0.5, y: 1 } },
    ],
    [
      { bump: true, use: true, choose: 0 },
      { bump: true, use: true, choose: 0 },
    ],
  ])('puts %j on the grid', (raw, expected) => {
    expect(quantise(raw)).toStrictEqual(expected);
  });

  it('drops what has no effect', () => {
    expect(
      quantise({ steer: 0.001, fire: false, aim: { x: 1, y: 0 }, bump: false, choose: -1 }),
    ).toStrictEqual({});
    expect(quantise({ steer: NaN, pointerX: '3', choose: 0.5 })).toStrictEqual({});
    for (const x of [0, NaN, Infinity])
      expect(quantise({ fire: true, aim: { x, y: 0 } })).toStrictEqual({ fire: true });
  });
});
