import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../entities/bricks/levels/limits.ts';
import { readLevelSet } from '../entities/bricks/levels/read-level-set.ts';

/** Whatever would move a terminal's cursor, break the line or turn its direction. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const plain = (text: string): string => text.replace(CONTROLS, '\uFFFD');
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export async function checkLevelFiles(files: readonly string[], options: { list?: true }): Promise<void> {
  for (const file of files) {
    try {
      const { levels, warnings, name } = readLevelSet(await readText(file));
      console.log(plain(`${file}: ${counted(levels.length, 'level')}${name ? ` in "${name}"` : ''}`));
      for (const [index, level] of options.list ? levels.entries() : []) {
        const title = `${level.name || '(no name)'}${level.author && `, by ${level.author}`}`;
        console.log(plain(`  ${index + 1}. ${title}: ${counted(level.bricks.length, 'brick')}`));
      }
      for (const warning of warnings) console.log(plain(`  warning: ${warning}`));
    } catch (error) {
      console.error(plain(`${file}: error: ${causeOf(error as NodeJS.ErrnoException)}`));
      process.exitCode = 1;
    }
  }
}

/** Stops one byte past the limit, however long the file or pipe. */
async function readText(file: string): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES }));
  if (bytes.length > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE);
  return bytes.toString('utf8');
}

function causeOf({ errno, code, message }: NodeJS.ErrnoException): string {
  if (code === 'EISDIR') return 'This is a folder. Name the files in it.';
  const systemCause = getSystemErrorMap().get(errno ?? 0)?.[1];
  return systemCause ? `The file cannot be read: ${systemCause}.` : message;
}
