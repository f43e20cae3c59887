import { MAX_FILE_BYTES } from '../entities/bricks/levels/limits.ts';
import { FILE_TOO_LARGE } from '../entities/bricks/levels/problem.ts';
import { readLevelSet } from '../entities/bricks/levels/read-level-set.ts';
import { readText } from './read-text.ts';
import { plain } from './terminal.ts';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export async function checkLevelFiles(files: readonly string[], options: { list?: true }): Promise<void> {
  for (const file of files) {
    try {
      const { levels, warnings, name } = readLevelSet(await readText(file, MAX_FILE_BYTES, FILE_TOO_LARGE));
      console.log(plain(`${file}: ${counted(levels.length, 'level')}${name ? ` in "${name}"` : ''}`));
      for (const [index, level] of options.list ? levels.entries() : []) {
        const title = `${level.name || '(no name)'}${level.author && `, by ${level.author}`}`;
        console.log(plain(`  ${index + 1}. ${title}: ${counted(level.bricks.length, 'brick')}`));
      }
      for (const warning of warnings) console.log(plain(`  warning: ${warning}`));
    } catch (error) {
      console.error(plain(`${file}: error: ${(error as Error).message}`));
      process.exitCode = 1;
    }
  }
}
