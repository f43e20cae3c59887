import { clamp, lerp, wrap } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, secondsToTicks, TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import type { Position } from '../../../entities/online/race.ts';
import { ease } from '../../views/animation.ts';

/** How far behind the newest position a hopper is drawn, so that the next has usually come in time. */
const DELAY_TICKS = secondsToTicks(0.16);
const KEPT = 12;
/** How quickly, each second, that delay is made good. */
const CATCH_UP_RATE = 3;

/** Another racer's way, played back smoothly from positions that come unevenly. */
export class Trail {
  x = 0;
  y = 0;
  /** In pixels a tick. */
  velocityX = 0;
  velocityY = 0;
  /** The most that they have climbed. */
  highest = 0;
  private positions: Position[] = [];
  private tick = 0;

  add(position: Position): void {
    const [tick, , y] = position;
    // After a reload they carry on from a little earlier.
    this.positions = [...this.positions.filter(([earlier]) => earlier < tick), position].slice(-KEPT);
    this.highest = Math.max(this.highest, y);
  }

  advance(seconds: number): void {
    const { positions } = this;
    const [first, last] = [positions[0], positions.at(-1)];
    if (!first || !last) return;
    const played = ease(
      this.tick + seconds * TICKS_PER_SECOND,
      last[0] - DELAY_TICKS,
      CATCH_UP_RATE,
      seconds,
    );
    this.tick = clamp(played, first[0], last[0]);
    const next = positions.findIndex(([tick]) => tick >= this.tick);
    const [toTick, toX, toY] = positions[next] ?? last;
    const [fromTick, fromX, fromY] = positions[next - 1] ?? first;
    const ticks = Math.max(1, toTick - fromTick);
    // The short way round, as the page wraps.
    const across = wrap(toX - fromX + PAGE_WIDTH / 2, PAGE_WIDTH) - PAGE_WIDTH / 2;
    const share = (this.tick - fromTick) / ticks;
    this.x = wrap(fromX + across * share, PAGE_WIDTH);
    this.y = lerp(fromY, toY, share);
    this.velocityX = across / ticks;
    this.velocityY = (toY - fromY) / ticks;
  }
}
