// Loads the versioned rules with one number changed. Only their files are evaluated again, so it is quick.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import ts from 'typescript';
import type { Rules } from '../../test/support/pins/play.ts';

export interface Mutant {
  readonly file: string;
  /** Where the number is in the file's text. */
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly from: number;
  readonly to: number;
}

const FILES = readdirSync('src/entities', { recursive: true, encoding: 'utf8' })
  .filter((file) => /rules.v\d+.+\.ts$/.test(file))
  .map((file) => join('src/entities', file));

const textOf = (file: string): string => readFileSync(file, 'utf8');
const pathOf = (importer: string, specifier: string): string => join(dirname(importer), specifier);

const compile = (text: string): string =>
  ts.transpile(text, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2023 });

const compiled = new Map(FILES.map((file) => [file, compile(textOf(file))]));

/** The modules that the rules import, which every mutant shares. */
const sharedModules = new Map<string, unknown>();
for (const file of FILES) {
  for (const { fileName } of ts.preProcessFile(textOf(file)).importedFiles) {
    const path = pathOf(file, fileName);
    if (!compiled.has(path)) sharedModules.set(path, await import(pathToFileURL(resolve(path)).href));
  }
}

/** A tenth more, and for a whole number at least 1 more. */
const changed = (value: number): number =>
  Number.isInteger(value)
    ? value + Math.max(1, Math.round(value / 10))
    : Number((value * 1.1).toPrecision(9));

export const listMutants = (): Mutant[] =>
  FILES.flatMap((file) => {
    const source = ts.createSourceFile(file, textOf(file), ts.ScriptTarget.ES2023);
    const mutants: Mutant[] = [];
    const visit = (node: ts.Node): void => {
      if (ts.isTypeNode(node)) return;
      if (ts.isNumericLiteral(node)) {
        const [start, from] = [node.getStart(source), Number(node.text)];
        const line = source.getLineAndCharacterOfPosition(start).line + 1;
        mutants.push({ file, start, end: node.end, line, from, to: changed(from) });
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
    return mutants;
  });

/** Every rule set, with the change made. */
export function loadRules(mutant?: Mutant): Rules[] {
  const loaded = new Map<string, Record<string, unknown>>();
  const codeOf = (file: string): string | undefined => {
    if (file !== mutant?.file) return compiled.get(file);
    const text = textOf(file);
    return compile(`${text.slice(0, mutant.start)}${mutant.to}${text.slice(mutant.end)}`);
  };
  const load = (file: string): unknown => {
    const known = loaded.get(file) ?? sharedModules.get(file);
    if (known) return known;
    const exports = {};
    loaded.set(file, exports);
    const evaluate = compileFunction(codeOf(file) ?? '', ['exports', 'require']);
    Reflect.apply(evaluate, undefined, [exports, (specifier: string) => load(pathOf(file, specifier))]);
    return exports;
  };
  FILES.forEach(load);
  return [...loaded.values()].flatMap((exports) => Object.values(exports)).filter(isRules);
}

const isRules = (value: unknown): value is Rules =>
  typeof value === 'object' && value !== null && 'mode' in value && 'version' in value;
