import { strToU8 } from 'fflate';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pack } from '../../../../src/engine/sim/packing.ts';
import { levelFromLink, levelToLink } from '../../../../src/entities/bricks/levels/level-link.ts';
import { readLevelSet } from '../../../../src/entities/bricks/levels/read-level-set.ts';
import { anyLevel, fixture } from './samples.ts';

const LINK = fixture('level-link-v1.txt').trim();
const [LEVEL] = readLevelSet(fixture('levels-v1.json')).levels;

describe('a level link', () => {
  it('of version 1 is read, even wrapped and followed by a full stop', () => {
    expect(levelFromLink(LINK)).toEqual(LEVEL);
    expect(levelFromLink(`${LINK.slice(0, 70)}%0A${LINK.slice(70)}.`)).toEqual(LEVEL);
  });

  it('keeps a level whole, in characters that an address allows', () => {
    fc.assert(
      fc.property(anyLevel, (level) => {
        const link = levelToLink(level);
        expect(link).toMatch(/^[\w-]+$/);
        expect(levelFromLink(link)).toEqual(level);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('is refused wherever it is cut or changed', () => {
    for (let at = 0; at < LINK.length; at++) {
      const changed = LINK.slice(0, at) + (LINK[at] === 'A' ? 'B' : 'A') + LINK.slice(at + 1);
      expect(() => levelFromLink(LINK.slice(0, at))).toThrow(/cut off or damaged/);
      expect(() => levelFromLink(changed)).toThrow(/cut off or damaged/);
    }
  });

  it.each([
    [/limit of 2 MB/, ' '.repeat(3_000_000)],
    [/newer Inkhop/, '{ "version": 3 }'],
    [/does not hold a level/, 'hello'],
  ])('is refused with %s', (message, content) => {
    expect(() => levelFromLink(pack(strToU8(content)))).toThrow(message);
  });
});
