// What a chat shows of a short link. It has names, numbers and pictures only, so it suits any language.
import { colourOfBrick } from '../../../assets/art/bricks/colours.ts';
import type { Chore } from '../../engine/sim/chore.ts';
import { levelFromLink, levelToLink } from '../../entities/bricks/levels/level-link.ts';
import { showableName } from '../players/names.ts';
import { prove } from '../verifying/prove.ts';

export interface Preview {
  /** A level's name and author, or a player's name. */
  readonly names: readonly string[];
  readonly score?: number;
  /** A level's bricks, each as its column, row and colour. */
  readonly grid?: {
    readonly columns: number;
    readonly cells: readonly (readonly [number, number, string])[];
  };
}

const LEVEL = 'level=';

/** The fragment written afresh, and its preview. A replay's score must be true. */
export function* checkFragment(
  text: string,
  keepsName: boolean,
): Chore<{ fragment: string; preview: Preview }> {
  if (!text.startsWith(LEVEL)) {
    const proof = yield* prove(text, keepsName);
    return { fragment: proof.text, preview: { names: [proof.name], score: proof.score } };
  }
  const level = levelFromLink(text.slice(LEVEL.length));
  const { name, author, columns, bricks } = level;
  const cells = bricks
    .filter(({ kind }) => kind !== 'invisible')
    .map((brick) => [brick.column, brick.row, colourOfBrick(brick)] as const);
  const names = keepsName ? [name, author].map(showableName) : [];
  return { fragment: LEVEL + levelToLink(level), preview: { names, grid: { columns, cells } } };
}
