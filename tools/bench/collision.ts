// Casts a second for each pair of shapes. Give a name such as circle-rect to run only that pair.
import { Bench } from 'tinybench';
import { cast, type Shape, translate } from '../../src/engine/sim/collision/index.ts';
import { Random } from '../../src/engine/sim/random.ts';
import { add, scale, subtract, type Vec } from '../../src/engine/sim/vec.ts';
import { SAMPLES } from '../testbed/samples.ts';

const SCENES = 1000;
const ROUND_MS = 100;

/** Paths that start around the target and head for it or near it, so that few are rejected by bounds alone. */
function scenesFor(shape: Shape): { mover: Shape; move: Vec }[] {
  const random = new Random(1);
  return Array.from({ length: SCENES }, () => {
    const angle = random.between(0, 2 * Math.PI);
    const start = scale({ x: Math.cos(angle), y: Math.sin(angle) }, 200);
    const aim = { x: random.between(-150, 150), y: random.between(-150, 150) };
    const miss = random.chance(0.25) ? scale(aim, 0) : add(aim, aim);
    return { mover: translate(shape, start), move: subtract(miss, start) };
  });
}

const only = process.argv[2];
const rows = [];
for (const shape of Object.values(SAMPLES)) {
  for (const target of Object.values(SAMPLES)) {
    const pair = `${shape.kind}-${target.kind}`;
    if (only && only !== pair) continue;
    const scenes = scenesFor(shape);
    let hits = 0;
    const bench = new Bench({
      time: only ? 20 * ROUND_MS : ROUND_MS,
      iterations: 5,
      warmupIterations: 3,
      warmupTime: 50,
    });
    bench.add(pair, () => {
      hits = 0;
      for (const { mover, move } of scenes) if (cast(mover, move, target)) hits++;
    });
    const result = bench.runSync()[0]?.result;
    if (result?.state !== 'completed') throw new Error(`${pair} did not finish.`);
    const millions = (ms: number): number => Number((SCENES / ms / 1000).toFixed(2));
    rows.push({
      pair,
      'hits %': (100 * hits) / SCENES,
      'best M/s': millions(result.latency.min),
      'median M/s': millions(result.latency.p50),
    });
  }
}
if (rows.length === 0) throw new Error(`No pair is called ${String(only)}. Try circle-rect.`);
console.table(rows);
