import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { linkTo } from '../../../src/ui/shell/site.ts';
import { readReplay } from '../../../src/engine/replay/replay-text.ts';
import { hyphenate, lettersOf } from '../../../src/engine/sim/link-text.ts';
import { levelFromLink } from '../../../src/entities/bricks/levels/level-link.ts';
import { readLevelSet } from '../../../src/entities/bricks/levels/read-level-set.ts';
import { linkRoute } from '../../../src/ui/shell/first-routes.ts';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8').trim();
const SITE = 'https://example.org/';
const REPLAY = fixture('replays/arcade-v1.inkhop');
const LEVEL = fixture('level-link-v1.txt');
const quoted = (text, mark, width) => mark + text.replace(new RegExp(`.{${width}}`, 'g'), `$&\r\n${mark}`);

describe.each([
  ['words after it', (link) => `${link} Can you beat it?`],
  ['a long letter after it', (link) => `${link}\n\n${'Well - can you? 100% & more. '.repeat(500)}`],
  ['words run on to it', (link) => `${link}Try`],
  ["mail's quoting", (link) => quoted(link, '> ', 72)],
  ['narrow lines, quoted twice', (link) => `${quoted(link, '> > ', 23)}\r\nYes!`],
])('a link with %s', (_, mangle) => {
  const replayLink = mangle(`${SITE}#${hyphenate(REPLAY)}`);
  const levelLink = mangle(`${SITE}#${hyphenate(`level=${LEVEL}`)}`);
  /** An address bar drops line breaks or escapes them, and escapes the rest. */
  const inPage = (link) =>
    [new URL(link.slice(link.indexOf('#')), SITE).hash, encodeURI(link.slice(link.indexOf('#')))].map(
      (hash) => linkRoute(hash).fragment,
    );

  it('gives its replay, in a file and in the page', () => {
    for (const text of [`On Monday, Ann wrote:\n${replayLink}`, ...inPage(replayLink)])
      expect(readReplay(text)).toEqual(readReplay(REPLAY));
  });

  it('gives its level, in a file and in the page', () => {
    const level = levelFromLink(LEVEL);
    expect(readLevelSet(`On Monday, Ann wrote:\n${levelLink}`).levels).toEqual([level]);
    for (const fragment of inPage(levelLink))
      expect(levelFromLink(new URLSearchParams(fragment).get('level'))).toEqual(level);
  });
});

it('refuses a link that is cut off, whatever follows', () => {
  expect(() => readReplay(`${REPLAY.slice(0, -5)} Can you beat it?`)).toThrow(/cut off or damaged/);
});

it('never runs a link to 300 characters without a hyphen, and tells its own hyphens from those added', () => {
  vi.stubGlobal('location', new URL(`${SITE}${'a'.repeat(70)}/`));
  onTestFinished(() => vi.unstubAllGlobals());
  const runs = fc.array(fc.constantFrom(0, 1, 193, 194, 195, 199, 200, 201, 400, 999));
  fc.assert(
    fc.property(runs, (lengths) => {
      const packed = lengths.map((length) => 'x'.repeat(length)).join('-');
      const link = linkTo(`level=${packed}`);
      expect(link).not.toMatch(/[^-]{300}/);
      expect(lettersOf(link.split('#level=')[1])).toBe(packed);
    }),
    { seed: 1 },
  );
});

it('opens the released links with added hyphens', () => {
  const [levelLink, replayLink] = fixture('hyphenated-links.txt').split('\n');
  expect([levelLink, replayLink]).toEqual([expect.stringContaining('.-'), expect.stringContaining('.-')]);
  expect(readLevelSet(levelLink).levels).toMatchObject([{ name: 'Long run', columns: 24, rows: 24 }]);
  expect(readReplay(replayLink)).toMatchObject({ name: 'Long run', recording: { ticks: 5000 } });
});
