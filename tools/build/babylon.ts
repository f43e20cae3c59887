// Cuts Babylon's chunk down to what the game can reach. See "Loading" in docs/performance.md.
import { minifySync, type Plugin } from 'vite';
import { BABYLON } from './chunks.ts';
import { LEFT_OUT } from './left-out.ts';
import { onlyReachable, propertiesIn } from './reachable.ts';
import { undecorated } from './undecorated.ts';

/** Also shortens the private names that no other chunk uses. */
export function trimmed(code: string, otherChunks: readonly string[]): string {
  const elsewhere = [...new Set(otherChunks.flatMap(propertiesIn))];
  const reachable = onlyReachable(undecorated(code), elsewhere, LEFT_OUT);
  // Every word counts here, as a subclass may override a method that it never calls.
  const shared = otherChunks.flatMap((other) => other.match(/\b_\w+/g) ?? []);
  const quoted = reachable.match(/(?<=["'`])_\w+/g) ?? [];
  const mangleProps = { include: /^_/, reserved: [...new Set([...elsewhere, ...shared, ...quoted])] };
  return minifySync('babylon.js', reachable, { module: true, mangleProps }).code;
}

export const trimBabylon: Plugin = {
  name: 'trim-babylon',
  apply: 'build',
  renderChunk(code, { name }, _options, { chunks }) {
    if (name !== BABYLON) return null;
    const others = Object.values(chunks)
      .filter((chunk) => chunk.name !== name)
      .flatMap(({ modules }) => Object.values(modules).map((module) => module.code ?? ''));
    return { code: trimmed(code, others), map: null };
  },
};
