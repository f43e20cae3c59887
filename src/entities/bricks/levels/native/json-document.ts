// JSON that can say which line a value came from. Comments and trailing commas are allowed.
import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { MAX_NESTING } from '../limits.ts';
import { atLine, quote } from '../reading.ts';

export type JsonPath = readonly (string | number)[];

export interface JsonDocument {
  readonly value: unknown;
  /** For a value that is missing, the line of what should hold it. */
  readonly lineOf: (path: JsonPath) => number;
}

const OPTIONS = { allowTrailingComma: true };

const SYNTAX_FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'expected a name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: 'expected the end of the file',
  UnexpectedEndOfString: 'a closing quote is missing',
  InvalidEscapeCharacter: 'a backslash must be doubled',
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
  const refuse = (line: number, message: string): never => {
    throw new Error(atLine(line + 1, message));
  };
  const open = (_offset: number, _length: number, line: number): void => {
    if (namesByDepth.push(new Set()) <= MAX_NESTING) return;
    refuse(line, `Lists and objects are nested deeper than the limit of ${MAX_NESTING}.`);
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
        if (names?.has(name)) refuse(line, `${quote(name)} is given twice.`);
        names?.add(name);
      },
      onError(code, offset, length, line) {
        if (namesByDepth.length > 0 && text.slice(offset + length).trim() === '') {
          refuse(line, 'The file is cut off, or a closing bracket is missing.');
        }
        const fault = SYNTAX_FAULTS[printParseErrorCode(code)] ?? 'this is not JSON';
        refuse(line, `At ${quote(text.slice(offset, offset + length))}, ${fault}.`);
      },
    },
    OPTIONS,
  );
}
