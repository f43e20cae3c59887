// Left to itself, the bundler splits a mode into some sixty files, which compress badly and queue for connections.
import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import type { Mode } from '../../src/entities/catalog.ts';

const idOf = (path: string): string => normalizePath(resolve('src', path));

const MAIN = idOf('main.ts');
export const RUNNER = idOf('ui/runner/open-run.ts');

const FIRST_WORLD = idOf('ui/modes/climb/themes/notebook/scene.ts');
/** Bricks loads it on demand, and must not get all of Breakthrough with it. */
const GUARDIANS = idOf('ui/modes/bricks/views/guardians/fight-view.ts');

/** What each mode's listing loads. */
export const MODE_MODULES: Readonly<Record<Mode, readonly string[]>> = {
  arcade: [idOf('ui/modes/climb/climb-ui.ts'), FIRST_WORLD],
  classic: [idOf('ui/modes/climb/climb-ui.ts')],
  duel: [idOf('ui/modes/climb/duel/duel-ui.ts'), FIRST_WORLD],
  bricks: [idOf('ui/modes/bricks/bricks-ui.ts')],
  breakthrough: [idOf('ui/modes/breakthrough/breakthrough-ui.ts'), FIRST_WORLD],
};

export const SHELL = 'shell';
export const BABYLON = 'babylon';
/** Both it and the shell import Vite's helper, and two chunks must not import each other. */
const IN_BABYLON = /@babylonjs|vite\/preload-helper/;

/** `first`, and all that it imports, however indirectly. */
export function withImports(
  first: string,
  importsOf: (id: string) => readonly string[] = () => [],
): Set<string> {
  const found = new Set([first]);
  // A set's iterator also visits what is added on the way.
  for (const id of found) for (const next of importsOf(id)) found.add(next);
  return found;
}

/** One chunk for Babylon, one for the start screen, one for any run, and one for each set of modes that share code. */
export function chunkGroups(): Rolldown.CodeSplittingOptions {
  const reaches = new Map<string, Set<string>>();
  const name = (id: string, graph: Rolldown.ChunkingContext): string | undefined => {
    const isNeededBy = (root: string): boolean => {
      const reach =
        reaches.get(root) ?? withImports(root, (id) => graph.getModuleInfo(id)?.importedIds ?? []);
      reaches.set(root, reach);
      return reach.has(id);
    };
    if (isNeededBy(MAIN)) return IN_BABYLON.test(id) ? BABYLON : SHELL;
    if (isNeededBy(RUNNER)) return 'run';
    const users = Object.entries(MODE_MODULES).flatMap(([mode, roots]) =>
      roots.some(isNeededBy) ? [mode] : [],
    );
    if (users.length > 0 && !users.includes('bricks') && isNeededBy(GUARDIANS)) users.push('guardians');
    return users.join('-') || undefined;
  };
  return { groups: [{ name, debugName: 'by-mode' }], includeDependenciesRecursively: false };
}
