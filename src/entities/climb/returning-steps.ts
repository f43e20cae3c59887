import type { Platform } from './platform.ts';
import type { ClimbWorld } from './world.ts';

/** Brings back steps that have vanished or burst, so that a missed jump is never a dead end. */
export class ReturningSteps {
  private lost: { readonly platform: Platform; ticksLeft: number }[] = [];

  /** Call it before the platforms that are gone are freed. */
  noteLost(platforms: readonly Platform[]): void {
    for (const platform of platforms) {
      if (!platform.gone) continue;
      const { returnTicks } = platform.rules;
      if (returnTicks) this.expect(platform, returnTicks);
    }
  }

  expect(platform: Platform, ticksLeft: number): void {
    this.lost.push({ platform, ticksLeft });
  }

  bringBack(world: ClimbWorld): void {
    if (this.lost.length > 0) this.countDown(world);
  }

  private countDown(world: ClimbWorld): void {
    const { cameraY } = world;
    this.lost = this.lost.filter(({ platform, ticksLeft }) => ticksLeft > 0 && platform.top >= cameraY);
    for (const lost of this.lost) if (--lost.ticksLeft <= 0) putBack(world, lost.platform);
  }
}

function putBack(world: ClimbWorld, platform: Platform): void {
  const { platforms, leader } = world;
  const { id, variant, x, y } = platform;
  platform.restore();
  platforms.splice(platforms.findLastIndex((other) => other.id < id) + 1, 0, platform);
  world.emit({ type: 'platform-returned', player: leader.player, id, variant, x, y });
}
