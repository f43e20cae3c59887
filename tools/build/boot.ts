import { build, runnerImport, type Plugin, type Rolldown } from 'vite';
import { languagesVersion } from '../languages/packs.ts';
import { MODE_MODULES, RUNNER, SHELL, withImports } from './chunks.ts';
import type * as Splash from './splash.ts';

/** What src/boot.ts preloads. */
function filesOf(bundle: Rolldown.OutputBundle) {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const shell = chunks.find(({ name }) => name === SHELL)?.fileName ?? '';
  const neededBy = (file: string): Set<string> =>
    withImports(file, (name) => chunks.find(({ fileName }) => fileName === name)?.imports ?? []);
  const filesFor = (modules: readonly string[]): string[] => {
    const holders = chunks.filter(({ moduleIds }) => modules.some((id) => moduleIds.includes(id)));
    const needed = new Set(holders.flatMap(({ fileName }) => [...neededBy(fileName)]));
    const sizeOf = (name: string): number =>
      chunks.find(({ fileName }) => fileName === name)?.code.length ?? 0;
    // The largest first, as HTTP/1.1 has only six connections.
    return [...needed].filter((file) => !neededBy(shell).has(file)).sort((a, b) => sizeOf(b) - sizeOf(a));
  };
  return {
    shell,
    font: Object.keys(bundle).find((name) => name.includes('patrick-hand-latin-400')),
    modes: Object.entries(MODE_MODULES).map(([mode, modules]) => [mode, filesFor([RUNNER, ...modules])]),
  };
}

async function bootScript(files: unknown): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    define: { FILES: JSON.stringify(files), ...languagesVersion() },
    build: { write: false, lib: { entry: 'src/boot.ts', name: 'boot', formats: ['iife'] } },
  })) as [Rolldown.RolldownOutput];
  return `<script id="boot">${output[0].code}</script>`;
}

/** Through Vite, because plain Node refuses the imports of roughjs, which the art uses. */
async function drawSplash(): Promise<string> {
  const environments = { inline: { resolve: { noExternal: ['roughjs'] } } };
  const { module } = await runnerImport<typeof Splash>('/tools/build/splash.ts', { environments });
  return module.splashHtml();
}

/** Writes the splash and src/boot.ts into index.html, so that neither waits for a request. */
export const boot: Plugin = {
  name: 'boot',
  transformIndexHtml: {
    order: 'post',
    async handler(html, { bundle }) {
      if (!html.includes('<!-- boot -->')) return html;
      const script = await bootScript(bundle ? filesOf(bundle) : null);
      const splash = await drawSplash();
      return html.replace('<!-- splash -->', () => splash).replace('<!-- boot -->', () => script);
    },
  },
};
