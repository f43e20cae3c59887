import { deepFreeze } from '../../../engine/sim/clone.ts';
import { overlaps, segment, type Shape } from '../../../engine/sim/collision/core.ts';
import type { Entity } from '../../../engine/sim/entity.ts';
import { perTick } from '../../../engine/sim/units.ts';
import { add, dot, scale, ZERO, type Vec } from '../../../engine/sim/vec.ts';
import type { Hit, Solid } from '../../balls/ball-world.ts';
import type { Ball } from '../../balls/ball.ts';
import { steepen, turnToward } from '../../balls/direction.ts';
import type { BrickGrid } from '../../balls/wall/brick-grid.ts';
import type { Field } from '../field.ts';
import { layObstacles, WALLS } from '../layout.ts';
import { moves, type Device, type Motion } from '../levels/devices.ts';
import { gridToWorld, type CellSize, type Level, type Obstacle } from '../levels/level.ts';
import { shapeOf } from '../levels/shapes.ts';
import { trackOf, type Track } from '../levels/track.ts';
import { DoorSwitch, Doorway } from './doors.ts';
import type { MachineryRules } from './machinery-rules.ts';
import { MarchingGrid } from './marching-grid.ts';
import { Mover } from './mover.ts';
import { Mouth } from './portals.ts';
import { isClearOf } from './room.ts';
import { fling, gainFrom } from './shoves.ts';
import { Squad } from './squad.ts';
import { GravityWell } from './wells.ts';

/** All in a level that moves or acts on the ball. It moves first in each tick, and the balls then find it at rest. */
export class Machinery {
  /** The obstacles that move, and every bumper and switch. */
  readonly movers: Mover[] = [];
  readonly switches: DoorSwitch[] = [];
  readonly doors: Doorway[] = [];
  readonly mouths: Mouth[] = [];
  readonly wells: GravityWell[] = [];
  readonly squads: readonly Squad[];
  /** What each part of the level has become. For a portal, its first mouth. */
  readonly entityOf = new Map<Obstacle | Device, Entity>();
  /** While the help is at work, no well pulls and every door is open. */
  isHelped = false;
  /** Ticks for which each ball has been within reach of a well. */
  private readonly welled = new Map<Ball, number>();

  constructor(
    private readonly field: Field,
    private readonly rules: MachineryRules,
    level: Level,
    grid: BrickGrid,
  ) {
    const shapes = layObstacles(level);
    level.obstacles.forEach((obstacle, index) => {
      if (moves(obstacle)) this.entityOf.set(obstacle, this.fit(obstacle, shapes[index] as Shape, grid.cell));
    });
    for (const device of level.devices ?? []) {
      this.entityOf.set(device, this.fit(device, shapeOf(device, grid.cell), grid.cell));
    }
    this.squads =
      grid instanceof MarchingGrid ? (level.marches ?? []).map((march) => new Squad(march, grid)) : [];
  }

  get solids(): Solid[] {
    return [...this.movers, ...this.doors];
  }

  get entities(): Entity[] {
    return [...this.movers, ...this.doors, ...this.mouths, ...this.wells];
  }

  tick(isHelped: boolean): void {
    const { field, switches } = this;
    this.isHelped = isHelped;
    for (const mover of this.movers) mover.advance(field);
    for (const squad of this.squads) squad.advance(field);
    for (const button of switches) button.runDown(field);
    for (const door of this.doors) {
      if (isHelped) door.ajarTicks = this.rules.door.helpedTicks;
      door.follow(switches, field);
    }
  }

  /** After a ball has flown for a tick. */
  steer(ball: Ball): void {
    if (
      this.mouths.some((mouth) => mouth.take(ball, this.field, this.rules.portalTicks)) ||
      this.isPulling(ball)
    )
      return;
    const steep = steepen(ball.direction);
    if (steep !== ball.direction)
      ball.direction = turnToward(ball.direction, steep, perTick(this.rules.rightingRate));
  }

  ballMet(ball: Ball, { target, contact: { point, normal } }: Hit): void {
    const { field, rules } = this;
    if (target instanceof DoorSwitch) target.press(field);
    if (target instanceof Doorway && target.hasShut && ball.idleRebounds >= rules.door.patience) {
      target.ajarTicks = Math.max(target.ajarTicks, rules.door.ajarTicks);
    }

    const velocity =
      target instanceof Mover
        ? target.velocityAt(point)
        : this.squads.find((squad) => squad.has(target))?.velocity;
    // A ball that has gone through a brick takes nothing from it.
    if (!velocity || dot(ball.direction, normal) <= 0) return;
    const isBumper = target instanceof Mover && target.kind === 'bumper';
    const kick = isBumper ? scale(normal, rules.kick) : ZERO;
    fling(ball, add(gainFrom(velocity, normal, rules), kick), normal, field, rules);
    if (isBumper) field.emit({ type: 'bumper-kicked', id: target.id, normal, x: target.x, y: target.y });
  }

  /** A row that has marched has cells beyond the page's sides. */
  hasRoomFor(shape: Shape): boolean {
    return [...WALLS, ...this.solids].every((solid) => isClearOf(shape, solid));
  }

  /** Where to send a ball whose route (given from its end) leads through a shut door. */
  switchFor(ball: Ball, route: readonly Vec[]): Vec | undefined {
    const shut = this.doors.filter(({ isOpen }) => !isOpen);
    if (shut.length === 0) return undefined;
    const legs = route.map((point, index) => segment(point, route[index + 1] ?? ball));
    const door = legs.flatMap((leg) => shut.filter(({ shape }) => overlaps(leg, shape))).at(-1);
    return this.switches.find(({ variant, isOn }) => variant === door?.variant && !isOn);
  }

  private isPulling(ball: Ball): boolean {
    const { wells, welled, rules } = this;
    const first = this.isHelped ? undefined : wells.find((well) => well.reaches(ball));
    if (!first) {
      welled.delete(ball);
      return false;
    }
    const ticks = welled.get(ball) ?? 0;
    welled.set(ball, ticks + 1);
    if (ticks === 0) this.field.emit({ type: 'well-entered', id: first.id, x: first.x, y: first.y });
    if (ticks >= rules.well.holdTicks) return false;
    for (const well of wells) if (well.reaches(ball)) well.bend(ball, rules.well.bend);
    return true;
  }

  private fit(part: Obstacle | Device, shape: Shape, cell: CellSize): Entity {
    const id = this.field.nextId();
    const at = (point: Vec): Vec => gridToWorld(cell, point);
    // Frozen, so that clones share it.
    const track = (motion: Motion): Track => deepFreeze(trackOf(motion, shape, cell));
    switch (part.type) {
      case 'switch':
        return added(this.movers, added(this.switches, new DoorSwitch(id, part, shape, track(part))));
      case 'door':
        return added(this.doors, new Doorway(id, part, shape));
      case 'well':
        return added(
          this.wells,
          new GravityWell(id, at(part.centre), part.radius * cell.width, part.pull ?? 1),
        );
      case 'portal': {
        const pair = this.mouths.length / 2;
        const first = added(this.mouths, new Mouth(id, pair, at(part.from), at(part.to)));
        this.mouths.push(new Mouth(this.field.nextId(), pair, at(part.to), at(part.from)));
        return first;
      }
      default:
        return added(
          this.movers,
          new Mover(id, part.type === 'bumper' ? 'bumper' : 'obstacle', shape, track(part)),
        );
    }
  }
}

function added<Item, Own extends Item>(list: Item[], item: Own): Own {
  list.push(item);
  return item;
}
