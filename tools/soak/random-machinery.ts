import type { Random } from '../../src/engine/sim/random.ts';
import type { Vec } from '../../src/engine/sim/vec.ts';
import { mustBreak } from '../../src/entities/balls/kinds.ts';
import type { Device, March, Motion } from '../../src/entities/bricks/levels/devices.ts';
import { deviceFault, motionFault } from '../../src/entities/bricks/levels/faults.ts';
import { cellSize, type Figure, type Level } from '../../src/entities/bricks/levels/level.ts';
import { MAX_SURFACE_SPEED, SECONDS } from '../../src/entities/bricks/levels/limits.ts';
import { shapeOf } from '../../src/entities/bricks/levels/shapes.ts';
import { topSpeedOf, trackOf } from '../../src/entities/bricks/levels/track.ts';
import { randomLevel } from './random-level.ts';

/** Few enough that a game can be played to its end. */
const MOST_TO_BREAK = 40;
const MOST_UNBREAKABLE = 150;
/** Shares of the speed limit. A slow squeeze is a hard case too. */
const PACES = [1, 1, 1, 1, 0.3, 0.05];
const COLOURS = ['red', 'blue'] as const;

/** A random level with every kind of device, in which things run into each other, the bricks and the page's sides. */
export function randomMachinery(random: Random): Level {
  const level = randomLevel(random);
  const cell = cellSize(level);
  const inCells = (x: number, y: number): Vec => ({ x: x / cell.width, y: y / cell.height });
  const spot = (): Vec => inCells(random.between(0, 540), random.between(0, 580));
  const near = ({ x, y }: Vec, right: number, down: number): Vec =>
    inCells(x * cell.width + right, y * cell.height + down);
  const around = (at: Vec, reach: number): Vec =>
    near(at, random.between(-reach, reach), random.between(-reach, reach));
  const pace = (): number => MAX_SURFACE_SPEED * (random.pick(PACES) ?? 1);
  const several = <Item>(most: number, make: () => Item): Item[] =>
    Array.from({ length: random.integer(0, most) }, make);

  const setMoving = <Thing extends Figure | Device>(thing: Thing, middle: Vec): Thing & Motion => {
    const by = random.chance(0.6) ? around({ x: 0, y: 0 }, 250) : undefined;
    const pivot = !by || random.chance(0.3) ? around(middle, 50) : undefined;
    const [degrees, phase] = [random.pick([360, -360, 70, -200]), random.next()];
    const lasting = (seconds: number): Motion => ({
      slide: by && { by, seconds, phase },
      turn: pivot && { pivot, degrees, seconds, phase },
    });
    const shape = shapeOf(thing, cell);
    const seconds = topSpeedOf(trackOf(lasting(1), shape, cell), shape) / pace();
    return { ...thing, ...lasting(Math.min(Math.max(seconds, SECONDS.least), SECONDS.most)) };
  };
  const bar = (at: Vec, x: number, y: number): Figure => ({
    type: 'polygon',
    points: [near(at, -x, -y), near(at, x, -y), near(at, x, y), near(at, -x, y)],
  });
  const machinePart = () => {
    const [at, long, thick] = [spot(), random.between(15, 110), random.pick([0.2, 4, 20]) ?? 1];
    const cup = [bar(at, 30, 2), bar(near(at, -30, 20), 2, 22), bar(near(at, 30, 20), 2, 22)];
    const figures: Figure[] = [
      bar(at, long, thick),
      bar(at, thick, long),
      { type: 'compound', parts: [bar(at, long, thick), bar(at, thick, long)] },
      { type: 'compound', parts: cup },
      { type: 'polygon', points: [near(at, 0, -long), near(at, 30, 30), at, near(at, -30, 30)] },
      { type: 'circle', centre: at, radius: random.between(8, 50) / cell.width },
    ];
    return setMoving(random.pick(figures) ?? bar(at, long, thick), at);
  };
  const device = (): Device => {
    const [centre, colour] = [spot(), random.pick(COLOURS) ?? 'red'];
    const radius = random.between(10, 45) / cell.width;
    const devices: Device[] = [
      setMoving({ type: 'bumper', centre, radius }, centre),
      { type: 'bumper', centre, radius },
      { type: 'portal', from: centre, to: spot() },
      { type: 'well', centre, radius: 3 * radius, pull: random.pick([3, 1, -3]) },
      setMoving({ type: 'switch', centre, colour, seconds: random.pick([0.5, 3, undefined]) }, centre),
      { type: 'door', from: centre, to: spot(), colour, open: random.chance(0.4) },
    ];
    return random.pick(devices) ?? { type: 'bumper', centre, radius };
  };

  const marches: March[] = [];
  for (let firstRow = random.integer(0, 3); firstRow < level.rows; firstRow += random.integer(3, 6)) {
    const speed = ((random.chance(0.5) ? 1 : -1) * pace()) / cell.width;
    marches.push({ firstRow, lastRow: Math.min(firstRow + random.integer(0, 2), level.rows - 1), speed });
  }
  const share = (most: number): number => Math.min(1, (2 * most) / level.bricks.length);
  return {
    ...level,
    bricks: level.bricks.filter(({ kind }) =>
      random.chance(share(mustBreak(kind) ? MOST_TO_BREAK : MOST_UNBREAKABLE)),
    ),
    obstacles: [...level.obstacles, ...several(9, machinePart).filter((part) => !motionFault(part, level))],
    devices: several(12, device).filter((each) => !deviceFault(each, level)),
    marches,
  };
}
