import { scatter } from '../../../../../../assets/art/shapes.ts';
import { DARK_CELL } from '../../../../../../assets/art/themes/night/town.ts';
import { NIGHT_SOUNDS } from '../../../../../../assets/sounds/themes/night.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { clamp, lerp, wrap } from '../../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import type { Vec } from '../../../../../engine/sim/vec.ts';
import { chapterAt } from '../../../../../entities/climb/chapters.ts';
import type { ClimbEvent } from '../../../../../entities/climb/events.ts';
import { isStep } from '../../../../../entities/climb/platform.ts';
import { ease } from '../../../../views/animation.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { shownAt, type Brush, type ThemeEffects } from '../theme-scene.ts';
import { LightField } from './light-field.ts';
import { Lights } from './lights.ts';

type NightBrush = Brush<
  'dark' | 'pool' | 'eyes' | 'gleam' | 'spark' | 'sleeping-moon' | 'bat-0' | 'bat-1' | 'wick-0'
>;

/** A little of the page always shows through. */
const DEEPEST = 0.93;
/** Per second. */
const FALL_RATE = 5;
const WARMTH = 0xffc873;
const MOONLIGHT = 0xb9c4ff;
const MOON = { x: 420, y: 800 };
/** Edges glint in full up to the first distance from the hopper, which is a jump, and not at all past the second. */
const GLINTS = { near: 320, far: 560 };
const TWINKLES = 26;
const TWINKLE_SPEED = 0.12;

/** The dark, the lights in it, and the signs that keep it fair: glinting edges, embers and eyes. */
export class Nightfall implements ThemeEffects {
  private readonly field = new LightField(DARK_CELL);
  private readonly lights: Lights;
  private depth: number;

  constructor(private readonly brush: NightBrush) {
    this.lights = new Lights(brush);
    this.depth = Number(brush.game.chapter.isDark ?? false);
  }

  react(event: ClimbEvent): void {
    const { flourishes, frames, sound, game } = this.brush;
    if (event.type === 'lamp-lit') {
      flourishes.burst(frames.spark, event, 10, 380, { tint: TINTS.yellow, drag: 4, seconds: 0.7 });
      sound.play(NIGHT_SOUNDS.kindle);
    } else if (event.type === 'platform-broke' && chapterAt(game.chapters, event.y).name === 'night') {
      for (const bat of ['bat-0', 'bat-1'] as const)
        flourishes.burst(frames[bat], event, 2, 300, { angle: 0, spin: 0, gravity: -900, seconds: 0.9 });
      sound.play(NIGHT_SOUNDS.squeak);
    }
  }

  drawBack(page: SpriteBatch): void {
    if (this.hasMoon) page.draw(this.brush.frames['sleeping-moon'], MOON.x, MOON.y);
  }

  drawUnder(world: SpriteBatch): void {
    const { frames, game, moment } = this.brush;
    this.depth = ease(this.depth, Number(game.chapter.isDark ?? false), FALL_RATE, moment.elapsed);
    this.lights.update();
    this.lights.forEachAfterglow((x, y, reach, strength) =>
      world.stretch(frames.lamplight, x, y, reach, reach, 0.35 * strength, WARMTH),
    );
    this.lights.forEachFlame((x, y, reach) =>
      world.stretch(frames.pool, x, y, 1.8 * reach, 1.8 * reach, 0.7, WARMTH),
    );
  }

  drawOver(world: SpriteBatch): void {
    const { field, lights, depth } = this;
    const { frames, moment } = this.brush;
    if (depth < 0.01) return;
    const light = field.light.bind(field);
    field.reset(moment.cameraY);
    lights.forEachFlame(light);
    lights.forEachAfterglow(light);
    lights.forEachReveal(light);
    if (this.hasMoon) field.light(MOON.x, MOON.y + moment.cameraY, 120, 0.8);
    field.draw(world, frames.dark, DEEPEST * depth);
    this.drawTwinkles(world);
    this.drawGlints(world);
    this.drawEyes(world);
  }

  private get hasMoon(): boolean {
    const { game, moment } = this.brush;
    return chapterAt(game.chapters, moment.cameraY + MOON.y).name === 'night';
  }

  private shadeAt({ x, y }: Vec): number {
    return this.depth * this.field.darknessAt(x, y);
  }

  private drawTwinkles(world: SpriteBatch): void {
    const { cameraY, seconds } = this.brush.moment;
    for (let index = 0; index < TWINKLES; index++) {
      const x = scatter(index) * PAGE_WIDTH;
      const y = cameraY + wrap((index * PAGE_HEIGHT) / TWINKLES - cameraY * TWINKLE_SPEED, PAGE_HEIGHT);
      const size = lerp(0.35, 0.8, scatter(index + 0.5) ** 2);
      const alpha = this.shadeAt({ x, y }) * (0.5 + 0.3 * Math.sin(seconds * 2 + index * 2.4));
      world.draw(this.brush.frames.spark, x, y, size, size, 0, alpha, MOONLIGHT);
    }
  }

  /** Only what will bear the hopper glints. An unlit lamp shows its ember from any distance. */
  private drawGlints(world: SpriteBatch): void {
    const { frames, game, moment } = this.brush;
    for (const platform of game.platforms) {
      if (platform.isOff || !isStep(platform.rules)) continue;
      const at = shownAt(platform, moment);
      const shade = this.shadeAt(at);
      const nearness = clamp(
        (GLINTS.far - Math.abs(at.y - game.leader.y)) / (GLINTS.far - GLINTS.near),
        0,
        1,
      );
      const isLamp = platform.variant === 'lamp';
      const alpha = shade * (isLamp ? 0.9 : 0.75 * nearness);
      const top = at.y + platform.height / 2 - 5;
      world.stretch(
        frames.gleam,
        at.x,
        top,
        platform.width,
        frames.gleam.height,
        alpha,
        isLamp ? WARMTH : MOONLIGHT,
      );
      const size = 0.6 + 0.08 * Math.sin(moment.seconds * 5 + platform.id);
      if (isLamp) world.draw(frames['wick-0'], at.x, at.y - 46, size, size, 0, shade);
    }
  }

  private drawEyes(world: SpriteBatch): void {
    const { frames, game, moment } = this.brush;
    for (const monster of game.monsters) {
      const at = shownAt(monster, moment);
      const isBlinking = (moment.seconds + monster.id * 0.37) % 2.6 < 0.12;
      world.draw(frames.eyes, at.x, at.y + 14, 1.1, isBlinking ? 0.2 : 1.1, 0, 2 * this.shadeAt(at) - 1);
    }
  }
}
