import fc from 'fast-check';
import { expect, it } from 'vitest';
import { OversizedPackError, pack, packing, unpack } from '../../../src/engine/sim/packing.ts';
import { Random } from '../../../src/engine/sim/random.ts';

it('unpacks what was packed, up to exactly the limit', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 1, maxLength: 5000, size: 'max' }), (bytes) => {
      expect(unpack(pack(bytes), bytes.length)).toEqual(bytes);
      expect(() => unpack(pack(bytes), bytes.length - 1)).toThrow(OversizedPackError);
    }),
    { seed: 1, numRuns: 30 },
  );
});

it('packs many bytes in many steps', () => {
  const random = new Random(1);
  const bytes = Uint8Array.from({ length: 100_000 }, () => random.integer(0, 20));
  expect([...packing(bytes)].length).toBeGreaterThan(15);
  expect(pack(bytes).length).toBeLessThan(bytes.length);
  expect(Buffer.from(unpack(pack(bytes), bytes.length)).equals(bytes)).toBe(true);
});
