import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** Patrick Hand has none beyond this one. */
const LAST_LETTER = 0x2215;
const EVERY_LETTER = String.fromCodePoint(...Array.from({ length: LAST_LETTER + 1 }, (_, code) => code));
const UNHINTED = { targetFormat: 'woff2', noHinting: true } as const;

/** Hints fit small print to a pixel grid. They do nothing for handwriting on a scaled page, and are 40% of the font. */
export const unhintedFont: Plugin = {
  name: 'unhinted-font',
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.includes('patrick-hand')) continue;
      file.source = await subsetFont(Buffer.from(file.source), EVERY_LETTER, UNHINTED);
    }
  },
};
