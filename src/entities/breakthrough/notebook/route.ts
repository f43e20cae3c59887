import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { ArenaBuilder } from '../arena-builder.ts';
import type { Arena } from '../arena.ts';
import type { BreakthroughWorld } from '../world.ts';

/** The half of the page in which the hopper's feet pass the height `y` picks the next arena. See each one's `room`. */
export interface Fork {
  readonly y: number;
  readonly left: Arena;
  readonly right: Arena;
}

/** The way from one arena to the next. */
export class Route {
  /** Before a fork, the left one stands in. Both have the same floor. */
  arena: Arena;
  fork: Fork | undefined;
  private readonly builder: ArenaBuilder;

  constructor(
    private readonly world: BreakthroughWorld,
    firstWall: number,
  ) {
    this.builder = new ArenaBuilder(world);
    this.arena = this.lay(firstWall, 0);
  }

  moveOn(): void {
    this.arena = this.lay(this.arena.number + 1, this.arena.roofY);
  }

  /** Call it after the hopper has moved. */
  follow(): void {
    const { fork, world } = this;
    const { x, y, bottom } = world.hopper;
    if (!fork || bottom < fork.y) return;
    this.arena = x < PAGE_WIDTH / 2 ? fork.left : fork.right;
    this.fork = undefined;
    world.emit({ type: 'room-chosen', room: this.arena.room, number: this.arena.number, x, y });
  }

  private lay(number: number, from: number): Arena {
    const { arena, fork } = this.builder.lay(number, from);
    this.fork = fork;
    this.world.climb.limitCamera(arena.cameraY);
    this.hangStars(from, fork?.y ?? arena.cameraY);
    return arena;
  }

  /** Over every monster, and every platform that is not plain. */
  private hangStars(from: number, to: number): void {
    const { climb, starField } = this.world;
    const risky = climb.platforms.filter(({ variant }) => variant !== 'normal');
    for (const { x, top } of [...risky, ...climb.monsters])
      if (top > from && top < to) starField.hangTrail({ x, y: top });
  }
}
