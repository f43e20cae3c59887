// Bundlers keep a class whole, and Babylon's classes hold most of a 3D engine. This follows names instead: a
// function, class, method or static field stays only if code that stays mentions its name.
import { parseSync, Visitor, type ESTree } from 'vite';
import { splice, type Edit } from './splice.ts';

/** The browser calls these without naming them in code. */
const IMPLICIT_NAMES = ['toString', 'toJSON', 'valueOf', 'then', 'next', 'return', 'handleEvent'];
/** How Babylon stands in for a member that another of its modules would add. */
const STUB = /_MissingSideEffect\w*\("\w+", "(\w+)"/;

/** A stretch of code that is needed only if its `needs` and its `parent` are. */
interface Part {
  readonly node: ESTree.Node;
  readonly parent?: Part;
  /** Variables by their names, and properties with a dot before theirs. */
  readonly needs: readonly string[];
  readonly mentions: Set<string>;
  /** Such as `Mesh.clone`. */
  readonly path: string;
}

const nameOf = (node: ESTree.Node | null | undefined): string | undefined =>
  node?.type === 'Identifier' ? node.name : undefined;

/** For `Owner.name = …` and `Owner.prototype.name = …`: the owner and the name. */
function assignedMember({ expression }: ESTree.ExpressionStatement, isTopLevel: boolean): string[] {
  if (expression.type !== 'AssignmentExpression') return [];
  const { left } = expression;
  if (left.type !== 'MemberExpression' || left.computed) return [];
  const { object } = left;
  const isPrototype = object.type === 'MemberExpression' && nameOf(object.property) === 'prototype';
  const owner = nameOf(isPrototype ? object.object : isTopLevel ? object : undefined);
  return owner ? [owner, `.${left.property.name}`] : [];
}

/** That of the function which `node` defines, if it does. */
function bodyOf(node: ESTree.Node | null | undefined): ESTree.Node | null | undefined {
  switch (node?.type) {
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return node.body;
    case 'MethodDefinition':
      return bodyOf(node.value);
    case 'VariableDeclaration':
      return bodyOf(node.declarations[0]?.init);
    case 'ExpressionStatement':
      return node.expression.type === 'AssignmentExpression' ? bodyOf(node.expression.right) : undefined;
    default:
      return undefined;
  }
}

function survey(code: string): [whole: Part, ...Part[]] {
  const { program } = parseSync('chunk.js', code);
  const topLevel = new Set<ESTree.Node>(program.body);
  const whole: Part = { node: program, needs: [], mentions: new Set(), path: '' };
  const parts: Part[] = [];
  let part = whole;
  const open = (node: ESTree.Node, needs: string[], path = needs.join('')): void => {
    if (needs.length > 0) parts.push((part = { node, parent: part, needs, mentions: new Set(), path }));
  };
  const close = (node: ESTree.Node): void => {
    if (part.node === node) part = part.parent ?? whole;
  };
  const declare = (node: ESTree.Node, name?: string): void => {
    if (name && topLevel.has(node)) open(node, [name]);
  };
  const stubbed = (node: ESTree.Node): string[] | undefined => {
    const name = topLevel.has(node) && STUB.exec(code.slice(node.start, node.end))?.[1];
    return name ? [`.${name}`] : undefined;
  };
  const properties = new Set<ESTree.Node>();
  const mention = (name: string): void => void part.mentions.add(name);
  new Visitor({
    FunctionDeclaration: (node) => declare(node, nameOf(node.id)),
    'FunctionDeclaration:exit': close,
    VariableDeclaration: (node) => {
      if (node.declarations.length === 1) declare(node, nameOf(node.declarations[0]?.id));
    },
    'VariableDeclaration:exit': close,
    ExpressionStatement: (node) => open(node, stubbed(node) ?? assignedMember(node, topLevel.has(node))),
    'ExpressionStatement:exit': close,
    IfStatement: (node) => open(node, stubbed(node) ?? []),
    'IfStatement:exit': close,
    MethodDefinition(node) {
      const name = node.kind === 'constructor' || node.computed ? undefined : nameOf(node.key);
      if (name) open(node, [`.${name}`], `${part.path}.${name}`);
    },
    'MethodDefinition:exit': close,
    MemberExpression({ property, computed }) {
      if (!computed) properties.add(property);
    },
    Property({ key, computed }) {
      if (!computed && key.type === 'Identifier') mention(`.${key.name}`);
    },
    Identifier: (node) => mention(properties.has(node) ? `.${node.name}` : node.name),
    Literal({ value }) {
      if (typeof value === 'string') mention(`.${value}`);
    },
  }).visit(program);
  return [whole, ...parts];
}

/** The names of the properties that `code` may read or write. */
export const propertiesIn = (code: string): string[] =>
  survey(code).flatMap(({ mentions }) => [...mentions].flatMap((name) => /^\.(.*)/.exec(name)?.[1] ?? []));

/**
 * `code` with only what its exports, its side effects and the properties that are used `elsewhere` can reach.
 * A function whose path is `leftOut` throws instead, so what only it would reach goes too.
 */
export function onlyReachable(code: string, elsewhere: readonly string[], leftOut: RegExp): string {
  const parts = survey(code);
  const used = new Set([...IMPLICIT_NAMES, ...elsewhere].map((name) => `.${name}`));
  const bodyToLeaveOut = ({ node, path }: Part) => (leftOut.test(path) ? bodyOf(node) : undefined);
  const kept = new Set<Part>();
  const isNeeded = ({ parent, needs }: Part): boolean =>
    (!parent || (kept.has(parent) && !bodyToLeaveOut(parent))) && needs.every((name) => used.has(name));
  for (let count = -1; count < kept.size;) {
    count = kept.size;
    for (const part of parts.filter((part) => !kept.has(part) && isNeeded(part))) {
      kept.add(part);
      if (!bodyToLeaveOut(part)) for (const name of part.mentions) used.add(name);
    }
  }

  const edits = parts.flatMap((part): Edit[] => {
    const cut = kept.has(part) ? bodyToLeaveOut(part) : part.node;
    return cut ? [{ start: cut.start, end: cut.end, text: cut === part.node ? ';' : '{ leftOut(); }' }] : [];
  });
  return `${splice(code, edits)}\nfunction leftOut() { throw new Error('Left out: see tools/build/left-out.ts'); }`;
}
