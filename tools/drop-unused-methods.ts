// Bundlers keep a class whole, and Babylon's classes hold most of a 3D engine. This drops each method whose name
// no reachable code mentions, which saves over 40 kB gzip.
import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';

/** The browser calls these without naming them in code. */
const IMPLICIT_NAMES = ['toString', 'toJSON', 'valueOf', 'then', 'next', 'return', 'handleEvent'];

interface Method {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly mentions: Set<string>;
}

/** The methods in `code`, each with the names that it mentions, and the names that are mentioned outside them. */
function survey(code: string): { methods: Method[]; mentions: Set<string> } {
  const methods: Method[] = [];
  const outside = new Set<string>();
  const open: (Method | undefined)[] = [];
  const mention = (node: ESTree.Node): void => {
    const name = node.type === 'Identifier' ? node.name : node.type === 'Literal' && node.value;
    if (typeof name === 'string') (open[0]?.mentions ?? outside).add(name);
  };
  new Visitor({
    MethodDefinition({ key, kind, computed, start, end }) {
      const isDroppable =
        open.length === 0 && kind !== 'constructor' && !computed && key.type === 'Identifier';
      const method = isDroppable ? { name: key.name, start, end, mentions: new Set<string>() } : undefined;
      if (method) methods.push(method);
      open.push(method);
    },
    'MethodDefinition:exit': () => void open.pop(),
    MemberExpression: ({ property }) => mention(property),
    Property: ({ key }) => mention(key),
    Literal: mention,
  }).visit(parseSync('chunk.js', code).program);
  return { methods, mentions: outside };
}

/** `code` without the methods that neither it nor `others` can reach by name. */
export function withoutUnusedMethods(code: string, others: readonly string[]): string {
  const { methods, mentions } = survey(code);
  const used = new Set([
    ...IMPLICIT_NAMES,
    ...mentions,
    ...others.flatMap((other) => other.match(/[\w$]+/g) ?? []),
  ]);
  // A set's iterator also visits what is added on the way.
  for (const name of used)
    for (const method of methods)
      if (method.name === name) for (const more of method.mentions) used.add(more);

  let [kept, from] = ['', 0];
  for (const { start, end } of methods.filter(({ name }) => !used.has(name))) {
    kept += code.slice(from, start);
    from = end;
  }
  return kept + code.slice(from);
}

export const dropUnusedMethods: Plugin = {
  name: 'drop-unused-methods',
  apply: 'build',
  renderChunk(code, { isEntry, fileName }, _options, { chunks }) {
    if (!isEntry) return null;
    const others = Object.values(chunks).filter((chunk) => chunk.fileName !== fileName);
    const sources = others.flatMap(({ modules }) =>
      Object.values(modules).map((module) => module.code ?? ''),
    );
    return { code: withoutUnusedMethods(code, sources), map: null };
  },
};
