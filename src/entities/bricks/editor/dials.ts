// The settings of a thing. Each press of one gives its next value, round and round.
import { overlaps } from '../../../engine/sim/collision/core.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { add } from '../../../engine/sim/vec.ts';
import { BRICK_COLOURS } from '../../balls/kinds.ts';
import type { March, Turn } from '../levels/devices.ts';
import { cellSize, type CellSize, type Figure, type Level, type Obstacle } from '../levels/level.ts';
import { shapeOf } from '../levels/shapes.ts';
import { SNAP } from './stamps.ts';
import {
  isMarch,
  isMover,
  middleOf,
  toCells,
  withThings,
  thingsOf,
  type Mover,
  type Thing,
} from './things.ts';

export type DialName =
  | 'slide'
  | 'slide-time'
  | 'turn'
  | 'turn-time'
  | 'phase'
  | 'colour'
  | 'timer'
  | 'door'
  | 'pull'
  | 'way'
  | 'speed';

export interface Dial {
  readonly name: DialName;
  readonly value: string | number;
  /** The thing with the next value. Missing while the dial has no bearing. */
  readonly next?: Thing;
}

const CYCLE_SECONDS = [1, 2, 3, 4, 5, 6, 8, 12, 20];
const USUAL_SECONDS = 4;
const PHASES = [0, 0.25, 0.5, 0.75];
/** With 0 the switch stays on. */
const TIMERS = [0, 4, 6, 10, 15, 20];
const PULLS = [0.5, 1, 1.5, 2, 3];
const MARCH_SPEEDS = [0.5, 1, 1.5, 2, 3];
/** In pixels, toward the page's middle. */
const USUAL_RAIL = 135;
const USUAL_ORBIT = 68;
const USUAL_SWING = 90;

const above = (value: number, values: readonly number[]): number =>
  values.find((other) => other > value) ?? (values[0] as number);

export function dialsOf(thing: Thing, cell: CellSize): Dial[] {
  if (isMarch(thing)) return marchDials(thing);
  const dials = isMover(thing) ? motionDials(thing, cell) : [];
  if ('colour' in thing) {
    const colour = BRICK_COLOURS[BRICK_COLOURS.indexOf(thing.colour) + 1] ?? BRICK_COLOURS[0];
    dials.push({ name: 'colour', value: thing.colour, next: { ...thing, colour } });
  }
  if (thing.type === 'switch') {
    const { seconds = 0 } = thing;
    dials.push({
      name: 'timer',
      value: seconds,
      next: { ...thing, seconds: above(seconds, TIMERS) || undefined },
    });
  } else if (thing.type === 'door') {
    const next = { ...thing, open: thing.open ? undefined : true };
    dials.push({ name: 'door', value: thing.open ? 'open' : 'shut', next });
  } else if (thing.type === 'well') {
    const { pull = 1 } = thing;
    const stronger = above(Math.abs(pull), PULLS) * (pull < 0 ? -1 : 1);
    dials.push(
      { name: 'way', value: pull < 0 ? 'out' : 'in', next: { ...thing, pull: -pull } },
      { name: 'pull', value: Math.abs(pull), next: { ...thing, pull: stronger } },
    );
  }
  return dials;
}

function marchDials(march: March): Dial[] {
  const { speed } = march;
  const faster = above(Math.abs(speed), MARCH_SPEEDS) * (speed < 0 ? -1 : 1);
  return [
    { name: 'way', value: speed < 0 ? 'left' : 'right', next: { ...march, speed: -speed } },
    { name: 'speed', value: Math.abs(speed), next: { ...march, speed: faster } },
  ];
}

function motionDials(mover: Mover, cell: CellSize): Dial[] {
  const { slide, turn } = mover;
  const middle = middleOf(mover, cell);
  const inward = (pixels: number) => ({ x: middle.x > PAGE_WIDTH / 2 ? -pixels : pixels, y: 0 });
  const rail = { by: toCells(cell, inward(USUAL_RAIL), SNAP), seconds: USUAL_SECONDS };
  // A round thing would turn on its own centre unseen.
  const pivot = 'centre' in mover ? toCells(cell, add(middle, inward(USUAL_ORBIT)), SNAP) : undefined;
  const [way, nextTurn] = turn ? wayOf(turn) : ['off', { pivot, seconds: USUAL_SECONDS }];
  const phase = (slide ?? turn)?.phase ?? 0;
  const later = { phase: above(phase, PHASES) || undefined };
  return [
    { name: 'slide', value: slide ? 'on' : 'off', next: { ...mover, slide: slide ? undefined : rail } },
    {
      name: 'slide-time',
      value: slide?.seconds ?? USUAL_SECONDS,
      next: slide && { ...mover, slide: { ...slide, seconds: above(slide.seconds, CYCLE_SECONDS) } },
    },
    { name: 'turn', value: way, next: { ...mover, turn: nextTurn } },
    {
      name: 'turn-time',
      value: turn?.seconds ?? USUAL_SECONDS,
      next: turn && { ...mover, turn: { ...turn, seconds: above(turn.seconds, CYCLE_SECONDS) } },
    },
    {
      name: 'phase',
      value: phase,
      next: (slide ?? turn) && {
        ...mover,
        slide: slide && { ...slide, ...later },
        turn: turn && { ...turn, ...later },
      },
    },
  ];
}

/** Which way it turns, and the turn that comes next. */
function wayOf(turn: Turn): [way: string, next: Turn | undefined] {
  const { degrees = 360 } = turn;
  if (degrees === 360) return ['right', { ...turn, degrees: -360 }];
  return degrees === -360 ? ['left', { ...turn, degrees: USUAL_SWING }] : ['swing', undefined];
}

/** Without its motion, which a part may not have. */
function partsOf(obstacle: Obstacle): readonly Figure[] {
  if (obstacle.type === 'compound') return obstacle.parts;
  const still: Obstacle = { ...obstacle, slide: undefined, turn: undefined };
  return [still];
}

/** Makes one shape of an obstacle and all that touch it, which moves as it did. Nothing, if none does. */
export function joined(level: Level, obstacle: Obstacle): { level: Level; chosen: Thing } | undefined {
  const cell = cellSize(level);
  const shape = shapeOf(obstacle, cell);
  const members: Thing[] = level.obstacles.filter((other) => overlaps(shape, shapeOf(other, cell)));
  if (members.length < 2) return undefined;
  const parts = (members as Obstacle[]).flatMap(partsOf);
  const { slide, turn } = obstacle;
  const whole: Figure = { type: 'compound', parts };
  const chosen: Obstacle = { ...whole, slide, turn };
  return {
    level: withThings(level, [...thingsOf(level).filter((each) => !members.includes(each)), chosen]),
    chosen,
  };
}
