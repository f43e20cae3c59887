import { perTick } from '../../engine/sim/units.ts';
import { arc } from '../climb/index.ts';
import type { BreakthroughWorld } from './world.ts';

/** The flood under the page. It follows the camera, so a fall ends in it too. */
export class Ink {
  /** The world height of its surface. */
  y: number;
  previousY: number;
  /** How far it has yet to sink. */
  private ebbLeft = 0;
  /** The wall at which it was last calmed, and the arena's ticks then. */
  private calmed = { number: 0, ticks: 0 };

  constructor(
    readonly id: number,
    private readonly world: BreakthroughWorld,
  ) {
    this.y = this.previousY = -world.rules.ink.maxDepth;
  }

  /** Pixels a second. */
  get speed(): number {
    const { arena, climb, kit, rules } = this.world;
    const { graceTicks, climbSpeed, climbSurge, speed, gain, surge, surgesFrom, overdue } = rules.ink;
    const wallsPast = Math.max(0, arena.number - surgesFrom);
    if (arena.phase === 'ahead') return climb.tick < graceTicks ? 0 : climbSpeed + climbSurge * wallsPast;
    if (arena.phase !== 'fighting' || (rules.stay && arena.barrier.isBare)) return 0;
    const waited = arena.ticks - (this.calmed.number === arena.number ? this.calmed.ticks : 0);
    const haste = overdue ? perTick(overdue.gain) * Math.max(0, waited - overdue.ticks) : 0;
    const usual = speed + gain * arena.number + surge * wallsPast + haste;
    const stayPace = arena.isOpen ? kit.stats.stayInkPace : 1;
    const roomPace = rules.notebook?.rooms[arena.room].inkPace ?? 1;
    return usual * kit.stats.inkPace * (arena.guardian ? rules.guardian.inkPace : roomPace * stayPace);
  }

  ebb(depth: number): void {
    this.ebbLeft += depth;
  }

  /** It ebbs, and is not overdue until the arena has lasted as long again. */
  calm(depth: number): void {
    const { number, ticks } = this.world.arena;
    this.calmed = { number, ticks };
    this.ebb(depth);
  }

  rise(): void {
    const { climb, rules } = this.world;
    const sunk = Math.min(this.ebbLeft, perTick(rules.ink.ebbSpeed));
    this.ebbLeft -= sunk;
    this.previousY = this.y;
    this.y = Math.max(this.y + perTick(this.speed) - sunk, climb.cameraY - rules.ink.maxDepth);
  }

  /** Hurts and throws a hopper that has come down into it. */
  touch(): void {
    const { world } = this;
    const { hopper, arena, rules } = world;
    const { throwHeight, throwMargin, ebb } = rules.ink;
    // A hopper that is rising has just bounced on a platform at the surface, and is spared.
    if (hopper.bottom >= this.y || hopper.velocityY > 0) return;
    const { x } = hopper;
    world.emit({ type: 'splashed', x, y: this.y });
    world.hurt({ id: this.id, x, y: this.y }, 'ink');
    const room = arena.barrier.bottom - throwMargin - hopper.top;
    hopper.toss(arc(Math.max(throwMargin, Math.min(throwHeight, room)), hopper.rules.gravity));
    this.ebb(ebb);
  }
}
