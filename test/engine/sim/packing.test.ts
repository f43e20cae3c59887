import fc from 'fast-check';
import { expect, it } from 'vitest';
import { OversizedPackError, pack, unpack } from '../../../src/engine/sim/packing.ts';

it('unpacks what was packed, up to exactly the limit', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 1, maxLength: 5000, size: 'max' }), (bytes) => {
      expect(unpack(pack(bytes), bytes.length)).toEqual(bytes);
      expect(() => unpack(pack(bytes), bytes.length - 1)).toThrow(OversizedPackError);
    }),
    { seed: 1, numRuns: 30 },
  );
});
