import { basename } from 'node:path';
import compile from 'icu-minify/compile';
import type { CompiledMessage } from 'icu-minify/format';
import type { Plugin } from 'vite';

export type Messages = Readonly<Record<string, string>>;

export const compileAll = (messages: Messages): Record<string, CompiledMessage> =>
  Object.fromEntries(Object.entries(messages).map(([id, message]) => [id, compile(message)]));

/** Parses the catalogue's ICU messages at build time, so that the page needs no parser. */
export const compileMessages: Plugin = {
  name: 'compile-messages',
  enforce: 'pre',
  transform: {
    filter: { id: /\/assets\/text\/.+\.json$/ },
    handler(json, path) {
      // By its name, `translator` finds the file's translation.
      const compiled = { ...compileAll(JSON.parse(json) as Messages), $file: basename(path, '.json') };
      return { code: JSON.stringify(compiled), map: null };
    },
  },
};
