import type { Level } from './level.ts';
import { levelToJson } from './native/level-to-json.ts';
import { FORMAT_VERSION } from './native/schema.ts';

/** The set, its list of levels, a level, and that level's lists. */
const SPREAD_DEPTH = 4;

/** A native file, with a line for each row, legend entry and obstacle. */
export function writeLevelSet(levels: readonly Level[], name?: string): string {
  return `${layOut({ version: FORMAT_VERSION, name, levels: levels.map(levelToJson) }, 0)}\n`;
}

function layOut(json: unknown, depth: number): string {
  if (typeof json !== 'object' || json === null || depth === SPREAD_DEPTH) return JSON.stringify(json);
  const isList = Array.isArray(json);
  const indent = '  '.repeat(depth);
  const lines = Object.entries(json)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `\n${indent}  ${isList ? '' : `"${key}": `}${layOut(value, depth + 1)}`);
  return `${isList ? '[' : '{'}${lines.join(',')}\n${indent}${isList ? ']' : '}'}`;
}
