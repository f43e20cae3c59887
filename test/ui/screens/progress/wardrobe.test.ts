import { expect, it } from 'vitest';
import { OUTFITS } from '../../../../assets/art/climb/outfits.ts';
import { PLAIN, WARES } from '../../../../src/entities/progress/wares.ts';
import { loadWares, outfitOf } from '../../../../src/ui/screens/progress/wardrobe.ts';

const BARE = { costume: OUTFITS.classic };

it('dresses plainly for a name that this release lacks', () => {
  expect(outfitOf({ look: 'toString', trail: 'smoke', paper: 'pirate' })).toEqual(BARE);
  expect(outfitOf({ ...PLAIN, look: 'pirate' }).costume).toBe(OUTFITS.pirate);
});

it('gives each ware art of its own kind, once that has arrived', async () => {
  expect(outfitOf({ ...PLAIN, look: 'cat' })).toEqual(BARE);
  await loadWares(WARES.map(({ name }) => name));
  const parts = WARES.map(
    ({ kind, name }) => outfitOf({ ...PLAIN, [kind]: name })[kind === 'look' ? 'costume' : kind],
  );
  expect(new Set([...parts, undefined, BARE.costume]).size).toBe(WARES.length + 2);
});
