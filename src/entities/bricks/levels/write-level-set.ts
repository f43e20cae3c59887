import { versionOf, type Level } from './level.ts';
import { levelToJson } from './native/level-to-json.ts';

/** The set, its list of levels, a level, and that level's lists. */
const SPREAD_DEPTH = 4;

/** A native file of the oldest version that will do, with a line for each row, legend entry, obstacle and device. */
export function writeLevelSet(levels: readonly Level[], name?: string): string {
  const version = Math.max(1, ...levels.map(versionOf));
  return `${layOut({ version, name, levels: levels.map(levelToJson) }, 0)}\n`;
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
