import { CLIMB_SOUNDS } from '../../../../assets/sounds/climb.ts';
import type { SpriteBatch } from '../../../engine/render/sprite-batch.ts';
import type { Entity } from '../../../engine/sim/entity.ts';
import { lerp } from '../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT } from '../../../engine/sim/units.ts';
import type { Bullet } from '../../../entities/climb/bullet.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { ClimbEvent } from '../../../entities/climb/events.ts';
import type { Item } from '../../../entities/climb/item.ts';
import type { Monster } from '../../../entities/climb/monster.ts';
import type { Platform } from '../../../entities/climb/platform.ts';
import { looped, wobble } from '../animation.ts';
import { TINTS } from '../common-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';
import { ITEM_LOOKS, MONSTER_LOOKS, PLATFORM_LOOKS } from './looks.ts';

/** Pixels that a platform gives under a landing. */
const DIP = 10;
const SPRUNG_FRAMES_PER_SECOND = 16;
const TRAIL_DOTS = 5;
const FALLING = { gravity: 2200, seconds: 1.2, fade: 0.2 };

/** Platforms, items, monsters and bullets, and what is left of them. */
export class CourseView {
  private seconds = 0;
  /** When each entity was last landed on or run into. It forgets those that the game has freed. */
  private readonly struckAt = new WeakMap<Entity, number>();
  private readonly announced = new WeakSet<Monster>();

  constructor(
    private readonly kit: ClimbKit,
    private readonly game: ClimbGame,
  ) {}

  react(event: ClimbEvent): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    switch (event.type) {
      case 'landed': {
        this.strike(this.game.platforms, event.id);
        const { frame, fades } = PLATFORM_LOOKS[event.variant];
        if (!fades) break;
        flourishes.particles.emit(frames[frame], event.x, event.y, { velocityY: -40, growth: 1.25, fade: 1 });
        sound.play(CLIMB_SOUNDS.vanish);
        break;
      }
      case 'platform-broke':
        for (const [half, side] of [
          ['left', -1],
          ['right', 1],
        ] as const) {
          const style = { ...FALLING, velocityX: side * 70, velocityY: -120, spin: side * 3 };
          flourishes.particles.emit(frames[`platform-broken-${half}`], event.x + side * 30, event.y, style);
        }
        flourishes.scraps(event, TINTS.brown, 6);
        sound.play(CLIMB_SOUNDS.break);
        break;
      case 'item-taken':
        this.strike(this.game.items, event.id);
        flourishes.ring(event, TINTS.orange);
        flourishes.stars(event, 5);
        sound.play(ITEM_LOOKS[event.variant].sound);
        break;
      case 'monster-killed': {
        const { dead, colour } = MONSTER_LOOKS[event.variant];
        const isStomp = event.by === 'stomp';
        const spin = flourishes.random.between(-4, 4);
        flourishes.splat(event, TINTS[colour], 2.2);
        flourishes.particles.emit(frames[dead], event.x, event.y, {
          ...FALLING,
          spin,
          alpha: 0.8,
          growth: 0.6,
          velocityY: isStomp ? -200 : 380,
        });
        flourishes.say(isStomp ? 'stomp!' : 'splat!', { x: event.x, y: event.y + 20 });
        jolt.strike(5, isStomp ? 45 : 0);
        sound.play(isStomp ? CLIMB_SOUNDS.stomp : CLIMB_SOUNDS.splat);
        break;
      }
      case 'hurt':
        this.strike(this.game.monsters, event.id);
        break;
      default:
    }
  }

  draw(batch: SpriteBatch, blend: number, seconds: number): void {
    const { platforms, items, monsters, bullets } = this.game;
    this.seconds += seconds;
    for (const platform of platforms) this.drawPlatform(batch, platform, blend);
    for (const item of items) this.drawItem(batch, item);
    for (const monster of monsters) this.drawMonster(batch, monster, blend);
    for (const bullet of bullets) this.drawBullet(batch, bullet, blend);
  }

  private strike(entities: readonly Entity[], id: number): void {
    const entity = entities.find((candidate) => candidate.id === id);
    if (entity) this.struckAt.set(entity, this.seconds);
  }

  private sinceStruck(entity: Entity): number {
    return this.seconds - (this.struckAt.get(entity) ?? -Infinity);
  }

  private drawPlatform(batch: SpriteBatch, platform: Platform, blend: number): void {
    const { frames } = this.kit;
    const x = lerp(platform.previousX, platform.x, blend);
    const y = lerp(platform.previousY, platform.y, blend) - DIP * wobble(this.sinceStruck(platform));
    batch.draw(frames[PLATFORM_LOOKS[platform.variant].frame], x, y);
    const heading = Math.sign(platform.x - platform.previousX);
    if (heading === 0) return;
    const wake = x - heading * (platform.width / 2 + 16);
    batch.draw(frames.dash, wake, y + 6, 1, 0.7, 0, 0.7, TINTS.ink);
    batch.draw(frames.dash, wake + heading * 3, y - 5, 0.7, 0.7, 0, 0.7, TINTS.ink);
  }

  private drawItem(batch: SpriteBatch, item: Item): void {
    const { rest, sprung, worn } = ITEM_LOOKS[item.variant];
    const frame = sprung?.[Math.floor(this.sinceStruck(item) * SPRUNG_FRAMES_PER_SECOND)] ?? rest;
    // What can be worn bobs, to ask to be picked up.
    const bob = worn ? 3 + 3 * Math.sin(this.seconds * 5 + item.id) : 0;
    batch.draw(this.kit.frames[frame], item.x, item.y + bob);
  }

  private drawMonster(batch: SpriteBatch, monster: Monster, blend: number): void {
    const { frames, sound } = this.kit;
    if (!this.announced.has(monster) && monster.bottom < this.game.cameraY + PAGE_HEIGHT) {
      this.announced.add(monster);
      if (!this.game.hoppers.some((hopper) => hopper.flying)) sound.play(CLIMB_SOUNDS.growl);
    }
    const time = this.seconds + monster.id * 0.37;
    const swell = 0.03 * Math.sin(time * 6) + 0.16 * wobble(this.sinceStruck(monster));
    const x = lerp(monster.previousX, monster.x, blend);
    const y = lerp(monster.previousY, monster.y, blend) + (swell * monster.height) / 2;
    batch.draw(frames[looped(MONSTER_LOOKS[monster.variant].idle, time, 4)], x, y, 1 - swell / 2, 1 + swell);
  }

  private drawBullet(batch: SpriteBatch, bullet: Bullet, blend: number): void {
    const { frames } = this.kit;
    const x = lerp(bullet.previousX, bullet.x, blend);
    const y = lerp(bullet.previousY, bullet.y, blend);
    for (let dot = TRAIL_DOTS; dot > 0; dot--) {
      const left = 1 - dot / (TRAIL_DOTS + 1);
      const [backX, backY] = [bullet.velocity.x * dot * 1.3, bullet.velocity.y * dot * 1.3];
      batch.draw(frames.dot, x - backX, y - backY, 0.8 * left, 0.8 * left, 0, 0.4 * left, TINTS.hopper);
    }
    batch.draw(frames.bullet, x, y);
  }
}
