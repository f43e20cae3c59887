import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';

/** Parses the catalogue's ICU messages at build time, so that the page needs no parser. */
export const compileMessages: Plugin = {
  name: 'compile-messages',
  enforce: 'pre',
  transform: {
    filter: { id: /\/assets\/text\/.+\.json$/ },
    handler(json) {
      const messages = Object.entries(JSON.parse(json) as Record<string, string>);
      const compiled = messages.map(([id, message]) => [id, compile(message)]);
      return { code: JSON.stringify(Object.fromEntries(compiled)), map: null };
    },
  },
};
