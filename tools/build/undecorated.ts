import { parseSync, Visitor } from 'vite';
import { splice, type Edit } from './splice.ts';

/** They note what to serialise, or what Babylon Native replaces. Neither changes how a member works in a browser. */
const IDLE_DECORATOR = /^(serialize\w*|nativeOverride)\b/;

/** `code` without the decorators that TypeScript compiled into it. Throws on one that may matter. */
export function undecorated(code: string): string {
  const edits: Edit[] = [];
  new Visitor({
    AssignmentExpression({ left, right, start, end }) {
      if (left.type !== 'Identifier' || !left.name.endsWith('_decorators')) return;
      const decorators = right.type === 'ArrayExpression' ? right.elements : [right];
      const other = decorators
        .map((decorator) => code.slice(decorator?.start, decorator?.end))
        .find((decorator) => !IDLE_DECORATOR.test(decorator));
      if (other) throw new Error(`Babylon uses a decorator that the build does not know: ${other}`);
      edits.push({ start, end, text: 'void 0' });
    },
    CallExpression({ callee, arguments: [, , value], start, end }) {
      const name = callee.type === 'Identifier' && callee.name;
      if (name === '__runInitializers' && value) edits.push({ start, end: value.start, text: '(' });
      else if (name === '__runInitializers' || name === '__esDecorate')
        edits.push({ start, end, text: 'void 0' });
    },
  }).visit(parseSync('chunk.js', code).program);
  return splice(code, edits);
}
