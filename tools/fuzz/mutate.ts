import type { Random } from '../../src/engine/sim/random.ts';

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(random.next() * items.length)] as Item;

/** As JSON text, which can spell values that JSON.stringify can't. */
const NUMBERS =
  '0 -0 1 -1 2 7 64 65 0.5 -0.5 1e-9 5e-324 255 65536 4294967296 9e15 1e21 1e308 1e999 -1e999'.split(' ');
const KEYS = ['__proto__', 'constructor', 'prototype', 'toString', 'valueOf', 'length', '', 'version'];
const WORDS = [...KEYS, '\0', '\uD800', '2026-13-45', '0000-00-00', '<b>', 'replay=1.', 'x'.repeat(5000)];
const DEPTH = 20_000;
const OTHERS = ['null', 'true', '[]', '{}', '[[]]', '[null]', '{"__proto__":{"polluted":1}}'];
const NESTS = ['['.repeat(DEPTH) + ']'.repeat(DEPTH), `${'{"parts":['.repeat(DEPTH)}${']}'.repeat(DEPTH)}`];
const MAX_REPEATED_BYTES = 500_000;

/** Flips, cuts, repeats or inserts, with no regard to structure. */
export function mutateBytes(random: Random, bytes: Uint8Array): Uint8Array {
  const start = Math.floor(random.next() * bytes.length);
  const end = start + pick(random, [0, 1, 1, 1, 2, 8, 200]);
  const middle = Buffer.from(bytes.subarray(start, end));
  const replacement = pick(random, [
    () => middle.map((byte) => byte ^ (1 << Math.floor(random.next() * 8))),
    () => middle.map(() => random.next() * 256),
    () => middle.map(() => pick(random, [...bytes.subarray(0, 2000)])),
    () => Buffer.alloc(0),
    () => Buffer.from(middle.toString('latin1').repeat(pick(random, [2, 70, 2500])), 'latin1'),
    () => Buffer.from(pick(random, [...NUMBERS, ...WORDS, '\r\n', '"', '/*', 'Level:\n'])),
    // A varint of 2³⁵ − 1.
    () => Buffer.from([255, 255, 255, 255, 127]),
  ])();
  const tail = random.chance(0.05) ? [] : [bytes.subarray(end)];
  return Buffer.concat([bytes.subarray(0, start), replacement, ...tail]);
}

export const mutateText = (random: Random, text: string): string =>
  Buffer.from(mutateBytes(random, Buffer.from(text))).toString();

/** Changes one value or key, and leaves valid JSON. `inner` changes a string that has a format of its own. */
export function mutateJson(
  random: Random,
  json: unknown,
  inner = (text: string) => mutateText(random, text),
): string {
  const mutate = (value: unknown): string => {
    if (typeof value === 'object' && value !== null && Object.keys(value).length > 0 && random.chance(0.95)) {
      const isList = Array.isArray(value);
      const entries = Object.entries(value).map(([key, child]): [string, string] => [
        key,
        JSON.stringify(child),
      ]);
      const entry = pick(random, entries);
      const [key, text] = entry;
      const roll = random.next();
      if (roll < 0.85) entry[1] = mutate(Reflect.get(value, key));
      else if (roll < 0.9) entries.splice(entries.indexOf(entry), 1);
      else if (!isList) entries.push([pick(random, KEYS), text]);
      else {
        const copies = Math.min(pick(random, [1, 70, 3000, 200_000]), MAX_REPEATED_BYTES / text.length);
        for (let count = 0; count < copies; count++) entries.push(entry);
      }
      const items = entries.map(([name, item]) => (isList ? item : `${JSON.stringify(name)}:${item}`)).join();
      return isList ? `[${items}]` : `{${items}}`;
    }
    if (typeof value === 'number' && random.chance(0.9)) return pick(random, NUMBERS);
    if (typeof value === 'string' && random.chance(0.9)) {
      return JSON.stringify(random.chance(0.6) ? inner(value) : pick(random, WORDS));
    }
    return pick(random, [...NUMBERS.slice(0, 3), ...OTHERS, ...NESTS]);
  };
  return mutate(json);
}
