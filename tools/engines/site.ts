import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, preview, type PreviewServer } from 'vite';

/** Not every driver reports a page's errors, so the page keeps its own list. */
const NOTE_FAULTS = `<script>
  window.faults = [];
  addEventListener('error', ({ message, target }) => faults.push(message ?? 'Not loaded: ' + target.outerHTML), true);
  addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)));
  console.error = (...parts) => faults.push(parts.join(' '));
</script>`;

/** Serves a copy of dist/ from `folder`. Its page also has `faults` and `pinned.playPinned`. */
export async function serveWithProbe(folder: string): Promise<PreviewServer> {
  if (!existsSync('dist/index.html')) throw new Error('The game is not built. Run `npm run build` first.');
  rmSync(folder, { recursive: true, force: true });
  cpSync('dist', folder, { recursive: true });
  const quiet = { configFile: false, logLevel: 'warn' } as const;
  const entry = 'tools/engines/play-pinned.ts';
  await build({
    ...quiet,
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: { entry, name: 'pinned', formats: ['iife'], fileName: () => 'pinned.js' },
    },
  });
  const page = readFileSync('dist/index.html', 'utf8');
  writeFileSync(
    `${folder}/index.html`,
    page.replace('<title>', `${NOTE_FAULTS}<script src="pinned.js"></script>$&`),
  );
  return preview({ ...quiet, build: { outDir: folder }, preview: { host: '127.0.0.1', port: 0 } });
}
