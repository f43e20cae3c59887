// JSON that can say which line a value came from. Comments and trailing commas are allowed.
import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { Refusal, type Problem } from '../../../../engine/sim/problem.ts';
import { MAX_NESTING } from '../limits.ts';
import { problem } from '../problem.ts';
import { atLine, quote } from '../reading.ts';

export type JsonPath = readonly (string | number)[];

export interface JsonDocument {
  readonly value: unknown;
  /** For a value that is missing, the line of what should hold it. */
  readonly lineOf: (path: JsonPath) => number;
}

const OPTIONS = { allowTrailingComma: true };

type SyntaxFault = Extract<Parameters<typeof problem>[0], `syntax.${string}`>;

const SYNTAX_FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, SyntaxFault>> = {
  PropertyNameExpected: 'syntax.name',
  ValueExpected: 'syntax.value',
  ColonExpected: 'syntax.colon',
  CommaExpected: 'syntax.comma',
  CloseBraceExpected: 'syntax.close',
  CloseBracketExpected: 'syntax.close',
  EndOfFileExpected: 'syntax.end',
  UnexpectedEndOfString: 'syntax.quote',
  InvalidEscapeCharacter: 'syntax.backslash',
};

export function parseJson(text: string): JsonDocument {
  checkSyntax(text);
  const root = parseTree(text, [], OPTIONS);
  const lineOf = (path: JsonPath): number => {
    const node = root && findNodeAtLocation(root, [...path]);
    if (node) return text.slice(0, node.offset).split(/\r{0,2}\n|\r/).length;
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  };
  return { value: root && (getNodeValue(root) as unknown), lineOf };
}

/** Throws at the first fault. The parser counts lines from 0. */
function checkSyntax(text: string): void {
  const namesByDepth: Set<string>[] = [];
  const refuse = (line: number, cause: Problem): never => {
    throw new Refusal(atLine(line + 1, cause));
  };
  const open = (_offset: number, _length: number, line: number): void => {
    if (namesByDepth.push(new Set()) <= MAX_NESTING) return;
    refuse(line, problem('json.too-deep', { most: MAX_NESTING }));
  };
  const close = (): void => void namesByDepth.pop();

  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(name, _offset, _length, line) {
        const names = namesByDepth.at(-1);
        if (names?.has(name)) refuse(line, problem('json.twice', { name: quote(name) }));
        names?.add(name);
      },
      onError(code, offset, length, line) {
        if (namesByDepth.length > 0 && text.slice(offset + length).trim() === '') {
          refuse(line, problem('json.cut-off'));
        }
        const fault = printParseErrorCode(code);
        const found = quote(text.slice(offset, offset + length));
        const bracket = fault === 'CloseBraceExpected' ? '}' : ']';
        refuse(line, problem(SYNTAX_FAULTS[fault] ?? 'syntax.other', { found, bracket }));
      },
    },
    OPTIONS,
  );
}
