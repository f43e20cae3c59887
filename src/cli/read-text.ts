import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { Refusal, type Problem } from '../engine/sim/problem.ts';

/** Stops one byte past `maxBytes`, however long the file or pipe, and then throws `tooLarge`. */
export async function readText(file: string, maxBytes: number, tooLarge: Problem): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: maxBytes })).catch((cause: unknown) => {
    throw new Error(describe(cause as NodeJS.ErrnoException), { cause });
  });
  if (bytes.length > maxBytes) throw new Refusal(tooLarge);
  return bytes.toString('utf8');
}

function describe({ errno, code, message }: NodeJS.ErrnoException): string {
  if (code === 'EISDIR') return 'This is a folder. Name the files in it.';
  return `The file cannot be read: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`;
}
