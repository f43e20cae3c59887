// Retakes the README's picture of the modes from the built game: `npm run build && npm run screenshots`.
import { rehearse, tickOf } from './pictures/rehearsal.ts';
import { inStudio } from './pictures/studio.ts';

const arcade = rehearse('meadow', 1);
/** Each is a run at a tick that shows the mode well. */
const SHOTS = [
  { query: arcade.query, tick: tickOf(arcade, 'finale-began') + 450 },
  { query: '&mode=breakthrough&rules=2&seed=4&level=8&bot', tick: 1651 },
  { query: '&mode=bricks&seed=1&level=6&bot', tick: 1500 },
  { query: '&mode=classic&seed=7&bot', tick: 2180 },
  { query: '&mode=duel&rules=2&seed=5&bot', tick: 1200 },
];

await inStudio({ width: 360, height: 640 }, async (studio) => {
  const pictures = [];
  for (const { query, tick } of SHOTS) pictures.push(...(await studio.film(query, [tick])));
  const images = pictures.map((picture) => `<img src="${picture}">`).join('');
  await studio.print(
    `<div style="padding: 12px; display: flex; gap: 12px">${images}</div>`,
    'docs/screenshot.jpg',
  );
});
