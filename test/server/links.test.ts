import { readFileSync } from 'node:fs';
import { loadImage } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { writeReplay } from '../../src/engine/replay/replay-text.ts';
import { levelFromLink } from '../../src/entities/bricks/levels/level-link.ts';
import { climb, expectFailure, startService } from './service.ts';

const LEVEL_LINK = readFileSync('test/fixtures/level-link-v1.txt', 'utf8')
  .trim()
  .replace(/.*level=/, '');

it('stands for a replay, and its page names the player as text and leads to the game', async () => {
  const { join, origin } = await startService({ config: { shareUrl: 'https://example.org/play/' } });
  const [ann, run] = [await join('Ann'), { ...climb(), name: '"><script>' }];
  const fragment = writeReplay(run);
  const { id } = await ann.call('makeLink', { fragment });
  expect(await ann.call('makeLink', { fragment })).toEqual({ id });
  expect(await ann.call('link', { id })).toEqual({ fragment });
  const page = await ann.call('linkPage', { id });
  expect(page).toContain(`"og:title" content="&quot;&gt;&lt;script&gt; · ${run.score} · Inkhop"`);
  expect(page).toContain(`"og:image" content="${origin}/s/${id}/picture.png"`);
  expect(page).toContain(`url=https://example.org/play/#short=${id}`);
  expect(page).not.toContain('<script');
});

it('stands for a level, and each link has a picture of its own', async () => {
  const ann = await (await startService()).join('Ann');
  const level = await ann.call('makeLink', { fragment: `level=${LEVEL_LINK}` });
  const { fragment } = await ann.call('link', level);
  expect(levelFromLink(fragment.slice('level='.length))).toEqual(levelFromLink(LEVEL_LINK));
  expect(await ann.call('linkPage', level)).toContain(`<title>${levelFromLink(LEVEL_LINK).name}`);

  const pictures = new Set();
  const runs = [100, 900].map((ticks) => ann.call('makeLink', { fragment: writeReplay(climb(ticks)) }));
  for (const link of [level, ...(await Promise.all(runs))]) {
    const response = await ann.send('linkPicture', link);
    const bytes = Buffer.from(await response.arrayBuffer());
    const { width, height } = await loadImage(bytes);
    expect([response.headers.get('Content-Type'), width, height]).toEqual(['image/png', 1200, 630]);
    pictures.add(bytes.toString('base64'));
  }
  expect(pictures.size).toBe(3);
});

it('is refused for a false score, a damaged level or any other text', async () => {
  const ann = await (await startService()).join('Ann');
  await expectFailure(
    ann.send('makeLink', { fragment: writeReplay({ ...climb(), score: 1e6 }) }),
    422,
    'unproved',
  );
  for (const fragment of [`level=${LEVEL_LINK.slice(0, -9)}`, 'https://example.org/'])
    await expectFailure(ann.send('makeLink', { fragment }), 400, 'bad-input');
});
