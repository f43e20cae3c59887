import { BRICKS_SOUNDS } from '../../../../../../assets/sounds/bricks.ts';
import type { Sound } from '../../../../../engine/host/audio/sound.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import type { Tint } from '../../../../../engine/render/tint.ts';
import { PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import type { Vec } from '../../../../../engine/sim/vec.ts';
import type { BreakthroughGame } from '../../../../../entities/breakthrough/breakthrough-game.ts';
import type { PerkName } from '../../../../../entities/breakthrough/kinds.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { BreakthroughKit } from '../breakthrough-kit.ts';
import { partyTint } from './perk-scene.ts';

interface FiringLook {
  readonly tint: Tint;
  readonly flourish?: 'ring' | 'splat' | 'scraps' | 'sparks' | 'quake' | 'cut';
  readonly sound?: Sound;
}

const { blue, brown, green, hopper, orange, pink, violet, white, yellow } = TINTS;
const { bump, clink, explosion, grow, heal, serve, shot, split } = BRICKS_SOUNDS;

/** A perk that has no row only pops its picture. */
const LOOKS: Partial<Record<PerkName, FiringLook>> = {
  'heavy-ball': { tint: brown, flourish: 'scraps', sound: bump },
  'piercing-header': { tint: yellow, flourish: 'scraps' },
  'big-head': { tint: yellow, flourish: 'ring' },
  'quick-return': { tint: green, flourish: 'ring' },
  'spare-heart': { tint: pink, flourish: 'splat', sound: heal },
  tightrope: { tint: brown, flourish: 'scraps', sound: serve },
  'fountain-pen': { tint: violet, flourish: 'splat', sound: grow },
  scissors: { tint: hopper, flourish: 'cut', sound: shot },
  eraser: { tint: pink, flourish: 'scraps', sound: serve },
  stapler: { tint: hopper, flourish: 'ring', sound: clink },
  compass: { tint: green, flourish: 'ring', sound: bump },
  highlighter: { tint: yellow, flourish: 'sparks', sound: split },
  ruler: { tint: brown, flourish: 'ring', sound: bump },
  sharpener: { tint: brown, flourish: 'scraps', sound: shot },
  'hole-punch': { tint: violet, flourish: 'scraps', sound: clink },
  'carbon-paper': { tint: blue, flourish: 'ring' },
  'gold-star': { tint: orange, flourish: 'ring' },
  'piggy-bank': { tint: pink, flourish: 'sparks', sound: clink },
  'correction-fluid': { tint: white, flourish: 'splat', sound: grow },
  shockwave: { tint: orange, flourish: 'ring', sound: bump },
  umbrella: { tint: blue, flourish: 'sparks', sound: heal },
  'paper-plane': { tint: white, flourish: 'scraps', sound: serve },
  'second-wind': { tint: blue, flourish: 'ring', sound: serve },
  thunderstorm: { tint: violet, flourish: 'sparks' },
  confetti: { tint: pink, flourish: 'sparks', sound: split },
  'solar-system': { tint: blue, flourish: 'ring' },
  'meteor-shower': { tint: orange, flourish: 'ring', sound: serve },
  fireworks: { tint: green, flourish: 'sparks', sound: explosion },
  earthquake: { tint: brown, flourish: 'quake', sound: explosion },
  scrapbook: { tint: green, flourish: 'scraps' },
  jackpot: { tint: orange, flourish: 'sparks', sound: clink },
};

/** The least seconds between two pictures or flourishes of one perk, so that a busy build does not bury the wall. */
const POP_GAP = 1.2;
const FLOURISH_GAP = 0.15;
const LINE_SECONDS = 0.35;
const RIDE_SECONDS = 0.8;
const SPARKS = 14;

/** The picture, flourish and sound of each perk, where it has just done its work. */
export class Firings {
  private clock = 0;
  private readonly poppedAt = new Map<PerkName, number>();
  private readonly flourishedAt = new Map<PerkName, number>();
  private lines: { readonly from: Vec; readonly to: Vec; readonly tint: Tint; readonly at: number }[] = [];

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
  ) {}

  show(name: PerkName, at: Vec, from?: Vec): void {
    const { flourishes, frames, sound } = this.kit;
    const look = LOOKS[name];
    if (look && this.clock - (this.flourishedAt.get(name) ?? -Infinity) >= FLOURISH_GAP) {
      this.flourishedAt.set(name, this.clock);
      this.flourish(look, at);
    }
    if (look && from) this.lines.push({ from, to: at, tint: look.tint, at: this.clock });
    if (this.since(name) < POP_GAP) return;
    this.poppedAt.set(name, this.clock);
    if (look?.sound) sound.play(look.sound);
    const style = { scale: 0.9, growth: 1.4, velocityY: 90, seconds: 0.6 };
    flourishes.particles.emit(frames[`perk-${name}`], at.x, at.y + 40, style);
  }

  draw(world: SpriteBatch, rider: Vec, seconds: number): void {
    const { frames } = this.kit;
    this.clock += seconds;
    const rideLeft = 1 - this.since('paper-plane') / RIDE_SECONDS;
    if (rideLeft > 0)
      world.draw(frames['perk-paper-plane'], rider.x, rider.y - 52, 2.2, 2.2, -0.35, rideLeft * 3);
    if (this.lines.length === 0) return;
    this.lines = this.lines.filter(({ at }) => this.clock - at < LINE_SECONDS);
    for (const { from, to, tint, at } of this.lines)
      world.line(frames.rule, from.x, from.y, to.x, to.y, 2 * (1 - (this.clock - at) / LINE_SECONDS), tint);
  }

  private since(name: PerkName): number {
    return this.clock - (this.poppedAt.get(name) ?? -Infinity);
  }

  private flourish({ flourish, tint }: FiringLook, at: Vec): void {
    const { flourishes, frames, jolt } = this.kit;
    if (flourish === 'ring') flourishes.ring(at, tint, 0.7);
    else if (flourish === 'splat') flourishes.splat(at, tint, 0.8);
    else if (flourish === 'scraps') flourishes.scraps(at, tint, 6);
    else if (flourish === 'cut') {
      for (let x = 12; x < PAGE_WIDTH; x += 28)
        flourishes.particles.emit(frames.dash, x, at.y, { tint, seconds: 0.7 });
    } else if (flourish === 'quake') {
      const dust = { tint, drag: 3, gravity: 500, scale: 1.1, growth: 1.5, seconds: 0.6 };
      jolt.strike(12);
      for (let x = 30; x < PAGE_WIDTH; x += 80)
        flourishes.burst(frames.puff, { x, y: this.game.arena.barrier.bottom }, 2, 120, dust);
    } else {
      for (let spark = 0; spark < SPARKS; spark++) {
        const angle = (2 * Math.PI * spark) / SPARKS;
        flourishes.particles.emit(frames.dash, at.x, at.y, {
          tint: spark % 2 ? tint : partyTint(spark),
          angle,
          velocityX: 520 * Math.cos(angle),
          velocityY: 520 * Math.sin(angle),
          drag: 4,
          gravity: 200,
          scale: 1.5,
          seconds: 0.6,
        });
      }
    }
  }
}
