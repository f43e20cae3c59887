import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { checkLevelFiles } from '../../src/cli/levels.ts';

it('reports each file in plain text, and fails if one cannot be read', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'inkhop-'));
  const lines = [];
  for (const stream of ['log', 'error'])
    vi.spyOn(console, stream).mockImplementation((line) => lines.push(line));
  onTestFinished(() => {
    vi.restoreAllMocks();
    process.exitCode = 0;
    rmSync(folder, { recursive: true });
  });
  const [missing, set] = [join(folder, 'missing'), join(folder, 'set')];
  writeFileSync(set, JSON.stringify({ name: 'A\u001b[2J\nB', levels: [{ grid: ['1'] }, {}] }));

  await checkLevelFiles([missing, set], {});
  expect(lines).toEqual([
    `${missing}: error: The file cannot be read: no such file or directory.`,
    `${set}: 1 level in "A\uFFFD[2J\uFFFDB"`,
    '  warning: Line 1: "grid" is missing. Level 2 is left out.',
  ]);
  expect(process.exitCode).toBe(1);
});
