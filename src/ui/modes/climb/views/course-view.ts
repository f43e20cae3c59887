import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Bullet } from '../../../../entities/climb/bullet.ts';
import type { ClimbEvent } from '../../../../entities/climb/events.ts';
import type { Item } from '../../../../entities/climb/item.ts';
import type { ClimbWorld } from '../../../../entities/climb/world.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { AttacksView } from './attacks-view.ts';
import type { ClimbKit } from './climb-kit.ts';
import { DangersView } from './dangers-view.ts';
import { ITEM_LOOKS } from './looks.ts';
import { PlatformsView } from './platforms-view.ts';
import { StarsView } from './stars-view.ts';
import { Strikes } from './strikes.ts';

const SPRUNG_FRAMES_PER_SECOND = 16;
const TRAIL_DOTS = 5;

/** Platforms, items, stars, dangers and bullets, and what is left of them. It draws in the world. */
export class CourseView {
  private readonly platforms: PlatformsView;
  private readonly dangers: DangersView;
  private readonly attacks: AttacksView;
  private readonly stars: StarsView;
  private readonly strikes = new Strikes();

  constructor(
    private readonly kit: ClimbKit,
    private readonly world: ClimbWorld,
  ) {
    this.platforms = new PlatformsView(kit, world);
    this.dangers = new DangersView(kit, world);
    this.attacks = new AttacksView(kit, world);
    this.stars = new StarsView(kit, world);
  }

  react(event: ClimbEvent): void {
    this.platforms.react(event);
    this.dangers.react(event);
    this.attacks.react(event);
    if (event.type === 'star-taken') this.stars.catch(event);
    if (event.type !== 'item-taken') return;
    const { flourishes, sound } = this.kit;
    const look = ITEM_LOOKS[event.variant];
    this.strikes.note(this.world.items, event.id);
    flourishes.ring(event, TINTS.orange);
    flourishes.stars(event, 5);
    if (look.cheer) flourishes.say(look.cheer(), event, TINTS.hopper);
    sound.play(look.sound);
  }

  draw(batch: SpriteBatch, blend: number, seconds: number): void {
    const { items, bullets } = this.world;
    const { present } = this.kit.casts;
    this.strikes.seconds += seconds;
    for (const { effects } of present) effects.drawUnder?.(batch);
    this.dangers.drawMonsters(batch, blend, true);
    for (const { x, y, width, height } of items) this.kit.paper.glow(batch, x, y, width, height);
    this.platforms.draw(batch, blend, seconds);
    for (const item of items) this.drawItem(batch, item);
    this.dangers.draw(batch, blend, seconds);
    for (const { effects } of present) effects.drawOver?.(batch);
    this.stars.draw(batch);
    this.attacks.draw(batch);
    for (const bullet of bullets) this.drawBullet(batch, bullet, blend);
  }

  private drawItem(batch: SpriteBatch, item: Item): void {
    const { rest, sprung } = ITEM_LOOKS[item.variant];
    const frame = sprung?.[Math.floor(this.strikes.since(item) * SPRUNG_FRAMES_PER_SECOND)] ?? rest;
    // Items that can be picked up bob, to catch the eye.
    const bob = sprung ? 0 : 3 + 3 * Math.sin(this.strikes.seconds * 5 + item.id);
    batch.draw(this.kit.frames[frame], item.x, item.y + bob);
  }

  private drawBullet(batch: SpriteBatch, bullet: Bullet, blend: number): void {
    const { frames, paper } = this.kit;
    const x = lerp(bullet.previousX, bullet.x, blend);
    const y = lerp(bullet.previousY, bullet.y, blend);
    const tint = paper.lookAt(y).glow ? TINTS.white : TINTS.hopper;
    for (let dot = TRAIL_DOTS; dot > 0; dot--) {
      const left = 1 - dot / (TRAIL_DOTS + 1);
      const dotX = x - bullet.velocity.x * dot * 1.3;
      const dotY = y - bullet.velocity.y * dot * 1.3;
      batch.draw(frames.dot, dotX, dotY, 0.8 * left, 0.8 * left, 0, 0.4 * left, tint);
    }
    paper.glow(batch, x, y, bullet.width / 2, bullet.height / 2);
    batch.draw(frames.bullet, x, y);
  }
}
