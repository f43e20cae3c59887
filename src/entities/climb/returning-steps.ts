import type { ClimbEvent } from './events.ts';
import type { Platform } from './platform.ts';

/** Burns the countdowns' fuses, and brings back lost steps so that no climb comes to a dead end. */
export class ReturningSteps {
  private lost: { readonly platform: Platform; ticksLeft: number }[] = [];

  constructor(private readonly platforms: Platform[]) {}

  /** Call it after the hoppers have moved, and before what is gone is freed. */
  tick(cameraY: number, player: number, events: ClimbEvent[]): void {
    if (this.lost.length > 0) this.bringBack(cameraY, player, events);
    for (const platform of this.platforms) {
      const { id, x, y, rules } = platform;
      if (rules.fuse && y - cameraY < rules.fuse.litBelow) platform.fuseTicksLeft ??= rules.fuse.ticks + 1;
      if (platform.fuseTicksLeft !== null && --platform.fuseTicksLeft === 0) {
        platform.gone = true;
        events.push({ type: 'platform-burst', player, id, x, y });
      }
      if (platform.gone && rules.returnTicks) this.lost.push({ platform, ticksLeft: rules.returnTicks });
    }
  }

  private bringBack(cameraY: number, player: number, events: ClimbEvent[]): void {
    this.lost = this.lost.filter(({ platform, ticksLeft }) => ticksLeft > 0 && platform.top >= cameraY);
    for (const lost of this.lost) {
      if (--lost.ticksLeft > 0) continue;
      const { platform } = lost;
      const { id, variant, x, y } = platform;
      platform.gone = false;
      platform.fuseTicksLeft = null;
      this.platforms.splice(this.platforms.findLastIndex((other) => other.id < id) + 1, 0, platform);
      events.push({ type: 'platform-returned', player, id, variant, x, y });
    }
  }
}
