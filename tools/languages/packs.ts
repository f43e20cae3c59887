import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { LANGUAGE_NAMES } from '../../src/ui/text/language-names.ts';
import type { CutFace, Pack } from '../../src/ui/text/language-pack.ts';
import { LANGUAGES, type Language } from '../../src/ui/text/languages.ts';
import { compileAll } from '../compile-messages.ts';
import { readCatalogue, textOf } from './catalogue.ts';
import { cutFaces, FACES } from './faces.ts';

type PackName = Language | 'names';

const PACK_NAMES: readonly PackName[] = ['names', ...LANGUAGES.filter((language) => language !== 'en')];

async function makePack(name: PackName): Promise<Pack<CutFace>> {
  if (name === 'names') {
    const faces = await Promise.all(
      LANGUAGES.map((language) => cutFaces(language, LANGUAGE_NAMES[language])),
    );
    return { translation: {}, faces: faces.flat() };
  }
  const files = Object.entries(readCatalogue(name));
  return {
    translation: Object.fromEntries(files.map(([file, messages]) => [file, compileAll(messages)])),
    faces: await cutFaces(name, textOf(name)),
  };
}

/** Changes with what the packs are made from, so that a player's kept copy is replaced. */
const version = (): string =>
  createHash('sha256')
    .update(JSON.stringify([FACES, LANGUAGE_NAMES, LANGUAGES.map(readCatalogue)]))
    .digest('hex')
    .slice(0, 8);

export const languagesVersion = () => ({ 'import.meta.env.LANGUAGES_VERSION': JSON.stringify(version()) });

/** Builds `languages/<code>.json` for each language but English. The dev server makes one when it is asked for. */
export const languagePacks: Plugin = {
  name: 'language-packs',
  config: () => ({ define: languagesVersion() }),
  configureServer({ middlewares }) {
    for (const name of PACK_NAMES) {
      middlewares.use(`/languages/${name}.json`, (_, response, fail) => {
        makePack(name).then((pack) => response.end(JSON.stringify(pack)), fail);
      });
    }
  },
  async generateBundle() {
    for (const name of PACK_NAMES) {
      const source = JSON.stringify(await makePack(name));
      this.emitFile({ type: 'asset', fileName: `languages/${name}.json`, source });
    }
  },
};
