import type { Plugin } from 'vite';

// An object that is a prototype is laid out for quick reading, as one with many added fields is not.
const SETTLE_EXPORTS = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });
Object.create(__vite_ssr_exports__);`;

/**
 * Vitest reads every import through a getter, which halves the speed of the rules. No export of ours is
 * ever reassigned, so once a module has run, its getters can give way to their values.
 */
export const plainExports: Plugin = {
  name: 'plain-exports',
  apply: (_, { mode }) => mode === 'test',
  transform: {
    filter: { id: { include: /\/src\/.+\.ts$/, exclude: /node_modules/ } },
    handler: (code) => ({ code: code + SETTLE_EXPORTS, map: null }),
  },
};
