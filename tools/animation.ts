// Refilms the README's animation from the built game: `npm run build && npm run animation`.
import { writeFileSync } from 'node:fs';
import type { ChapterName } from '../src/entities/climb/kinds.ts';
import { rehearse, tickOf, type Cue } from './pictures/rehearsal.ts';
import { DESK, inStudio, TICKS_PER_FRAME } from './pictures/studio.ts';
import { animatedWebp } from './pictures/webp.ts';

const PATH = 'docs/inkhop.webp';
const PAGE = { width: 198, height: 352 };
const GAP = 8;
const FRAMES_A_CLIP = 44;
const TICKS_A_FRAME = 2 * TICKS_PER_FRAME;
const QUALITY = 0.5;

/** It begins `ticks` after the first such event. */
function clipOf(world: ChapterName, seed: number, cue: Cue['type'], ticks: number) {
  const run = rehearse(world, seed);
  return { query: run.query, tick: tickOf(run, cue) + ticks };
}

/** Side by side, and each plays its clips in turn. */
const PANELS = [
  [clipOf('notebook', 1, 'meter-filled', -200), clipOf('snow', 1, 'finale-began', 250)],
  [clipOf('meadow', 1, 'monster-acted', -150), clipOf('space', 1, 'finale-began', 250)],
  [clipOf('sea', 1, 'finale-began', 250), clipOf('sky', 1, 'finale-began', 250)],
  [
    { query: '&mode=breakthrough&rules=2&seed=4&level=8&bot', tick: 1500 },
    { query: '&mode=bricks&seed=1&level=6&bot', tick: 1400 },
  ],
];
const SIZE = { width: PANELS.length * (PAGE.width + GAP) + GAP, height: PAGE.height + 2 * GAP };

/** Runs in a page. */
const JOIN = `async (pictures) => {
  const canvas = Object.assign(document.createElement('canvas'), ${JSON.stringify(SIZE)});
  const context = canvas.getContext('2d', { alpha: false });
  context.fillStyle = '${DESK}';
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, src] of pictures.entries()) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    context.drawImage(image, ${GAP} + index * ${PAGE.width + GAP}, ${GAP}, ${PAGE.width}, ${PAGE.height});
  }
  return canvas.toDataURL('image/webp', ${QUALITY}).split(',')[1];
}`;

await inStudio({ width: 2 * PAGE.width, height: 2 * PAGE.height }, async (studio) => {
  const films: string[][] = [];
  for (const clips of PANELS) {
    const film = [];
    for (const { query, tick } of clips) {
      const ticks = Array.from({ length: FRAMES_A_CLIP }, (_, frame) => tick + frame * TICKS_A_FRAME);
      film.push(...(await studio.film(query, ticks)));
    }
    films.push(film);
  }
  const page = await studio.browser.newPage();
  const stills = [];
  for (const frame of films[0]?.keys() ?? []) {
    const pictures = JSON.stringify(films.map((film) => film[frame]));
    stills.push(Buffer.from(await page.evaluate<string>(`(${JOIN})(${pictures})`), 'base64'));
  }
  const animation = animatedWebp(stills, SIZE, 8 * TICKS_A_FRAME);
  writeFileSync(PATH, animation);
  console.log(`Wrote ${PATH}, ${Math.round(animation.length / 1000)} kB`);
});
