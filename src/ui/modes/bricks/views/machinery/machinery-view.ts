import { MACHINERY_SOUNDS } from '../../../../../../assets/sounds/machinery.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { tintOf } from '../../../../../engine/render/tint.ts';
import type { Entity } from '../../../../../engine/sim/entity.ts';
import { approach, lerp } from '../../../../../engine/sim/scalar.ts';
import { TICKS_PER_SECOND } from '../../../../../engine/sim/units.ts';
import type { BricksGame } from '../../../../../entities/bricks/bricks-game.ts';
import type { BricksEvent } from '../../../../../entities/bricks/events.ts';
import type { March } from '../../../../../entities/bricks/levels/devices.ts';
import { DoorSwitch, Doorway } from '../../../../../entities/bricks/machinery/doors.ts';
import { Mover } from '../../../../../entities/bricks/machinery/mover.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { MachineryFrames } from '../bricks-atlas.ts';
import type { BricksKit } from '../bricks-kit.ts';
import { portalColour } from './fixtures.ts';
import { MachinerySketch, type Part, type Stirrings } from './machinery-sketch.ts';
import type { Life } from './pencil.ts';

/** Short, since a ball finds a door open or shut at once. */
const DOOR_SECONDS = 0.14;
/** A tick can hold many of one event, when a ball rattles in a gap. */
const LEAST_REPEAT_SECONDS = 0.08;

/** A game's machinery in play: its state for the sketch, and the sights and sounds of what it does. */
export class MachineryView implements Stirrings {
  private clock = 0;
  private blend = 0;
  private sketch: MachinerySketch;
  /** When each entity was last set off, by its id. */
  private readonly stirs = new Map<number, number>();
  private readonly openings = new WeakMap<Doorway, number>();

  constructor(
    private readonly kit: BricksKit,
    private readonly frames: MachineryFrames,
    private readonly game: BricksGame,
  ) {
    this.sketch = new MachinerySketch(game.level);
  }

  react(event: BricksEvent): void {
    const { flourishes, sound } = this.kit;
    const { frames } = this;
    switch (event.type) {
      case 'bumper-kicked':
        if (!this.stir(event.id)) break;
        flourishes.ring(event, TINTS.red, 1.1);
        flourishes.burst(frames.dash, event, 8, 420, { tint: TINTS.orange, spin: 0, drag: 5, seconds: 0.3 });
        sound.play(MACHINERY_SOUNDS.kick, flourishes.random.pick([0, 2, 4, 7]));
        break;
      case 'ball-warped': {
        if (!this.stir(this.game.field.machinery?.mouths[2 * event.pair]?.id)) break;
        const tint = tintOf(portalColour(event.pair));
        flourishes.particles.emit(frames.ball, event.from.x, event.from.y, { growth: 0, seconds: 0.15 });
        flourishes.ring(event, tint, 0.9);
        flourishes.burst(frames.dot, event, 7, 260, { tint, scale: 0.35, drag: 4, seconds: 0.35 });
        sound.play(MACHINERY_SOUNDS.warp, 2 * event.pair);
        break;
      }
      case 'well-entered':
        if (this.stir(event.id)) sound.play(MACHINERY_SOUNDS.well);
        break;
      case 'switched-on':
        this.stir(event.id);
        flourishes.ring(event, TINTS[event.colour]);
        sound.play(MACHINERY_SOUNDS.switchOn);
        break;
      case 'switched-off':
        this.stir(event.id);
        sound.play(MACHINERY_SOUNDS.switchOff);
        break;
      case 'door-opened':
        flourishes.burst(frames.padlock, event, 1, 90, {
          tint: TINTS[event.colour],
          gravity: 1100,
          velocityY: 240,
          seconds: 0.7,
        });
        sound.play(MACHINERY_SOUNDS.doorOpen);
        break;
      case 'door-shut':
        this.stir(event.id);
        sound.play(MACHINERY_SOUNDS.doorShut);
        break;
      case 'turned-back':
        if (!this.stir(event.id)) break;
        flourishes.ring(event, TINTS.blue, 0.45);
        sound.play(MACHINERY_SOUNDS.turnBack);
        break;
      default:
    }
  }

  drawUnder(batch: SpriteBatch, blend: number, seconds: number): void {
    const { level, field, state } = this.game;
    this.clock += seconds;
    this.blend = state === 'playing' ? blend : 1;
    if (this.sketch.level !== level) this.sketch = new MachinerySketch(level);
    for (const door of field.machinery?.doors ?? []) {
      const wanted = Number(door.isOpen);
      this.openings.set(door, approach(this.openings.get(door) ?? wanted, wanted, seconds / DOOR_SECONDS));
    }
    this.sketch.drawUnder({ batch, frames: this.frames, clock: this.clock }, this);
  }

  drawOver(batch: SpriteBatch): void {
    this.sketch.drawOver({ batch, frames: this.frames, clock: this.clock }, this);
  }

  lifeOf(part: Part): Life {
    const entity = this.game.field.machinery?.entityOf.get(part);
    const ticks = entity instanceof Mover ? lerp(entity.previousClock, entity.clock, this.blend) : 0;
    const stirredAt = (entity && this.stirs.get(entity.id)) ?? -Infinity;
    return {
      seconds: ticks / TICKS_PER_SECOND,
      sinceStir: this.clock - stirredAt,
      level: this.levelOf(entity),
    };
  }

  walkOf(march: March): ReturnType<Stirrings['walkOf']> {
    const squad = this.game.field.machinery?.squads.find((each) => each.march === march);
    const bricks = squad?.bricks.filter(({ hidden }) => !hidden) ?? [];
    return {
      heading: Math.sign(Math.round(squad?.velocity.x ?? 0)),
      bricks: bricks.map(({ previousX, x, y }) => ({ x: lerp(previousX, x, this.blend), y })),
    };
  }

  private levelOf(entity: Entity | undefined): number {
    if (entity instanceof Doorway) return this.openings.get(entity) ?? 0;
    if (!(entity instanceof DoorSwitch)) return Number(!this.game.field.machinery?.isHelped);
    return entity.ticksLeft === Infinity ? 1 : entity.ticksLeft / entity.totalTicks;
  }

  /** Returns whether it is news. */
  private stir(id = -1): boolean {
    if (this.clock - (this.stirs.get(id) ?? -Infinity) < LEAST_REPEAT_SECONDS) return false;
    this.stirs.set(id, this.clock);
    return true;
  }
}
