// One scene, drawn by the game's renderer, by Phaser and by Pixi.
import { median, quantile } from 'simple-statistics';
import { inRounds, type Budget, type Part } from '../part.ts';
import type { Tab } from '../phone.ts';

const ROUNDS = 3;
const FRAMES = { warmUp: 60, measured: 90 };
/** `limit` is our time as a share of the faster rival's. */
const SCENES = [
  { count: 1000, limit: 0.7 },
  { count: 10_000, limit: 0.33 },
];
const CONTENDERS = [
  { name: 'Inkhop', path: 'inkhop-sprites/', role: 'ours' },
  { name: 'Phaser, Image', path: 'phaser-sprites/', role: 'rival' },
  { name: 'Pixi, Sprite', path: 'pixi-sprites/', role: 'rival' },
  { name: 'Pixi, ParticleContainer', path: 'pixi-particles/', role: 'reference' },
];

async function timeScene({ page }: Tab, address: string): Promise<number[]> {
  await page.goto(address);
  const times = await page.evaluate(
    (count) => window.probe.timeFrames(count),
    FRAMES.warmUp + FRAMES.measured,
  );
  const [work] = await page.evaluate(() => window.probe.countFrames(1));
  if (!work?.drawCalls) throw new Error(`${address} draws nothing.`);
  return times.slice(FRAMES.warmUp);
}

export const sprites: Part = async (phone) => {
  const table = [['Sprites', 'Renderer', 'Median ms', 'p99 ms']];
  const budgets: Budget[] = [];
  for (const { count, limit } of SCENES) {
    const results = await inRounds(ROUNDS, CONTENDERS, ({ path }) =>
      phone.withTab((tab) => timeScene(tab, `${path}?count=${count}`)),
    );
    const label = count.toLocaleString('en');
    for (const { name, samples } of results) {
      table.push([label, name, ...quantile(samples.flat(), [0.5, 0.99]).map((ms) => ms.toFixed(2))]);
    }
    const fastest = (wanted: string): number =>
      Math.min(...results.filter(({ role }) => role === wanted).map(({ samples }) => median(samples.flat())));
    const figure = `${label} sprites: time ÷ the faster rival's`;
    budgets.push({ figure, limit, value: fastest('ours') / fastest('rival') });
  }
  return { table, budgets };
};
