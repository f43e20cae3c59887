import { freeGone } from '../../../../../engine/sim/entity.ts';
import type { Platform } from '../../../../../entities/climb/platform.ts';
import { reachOf, SHOT_REACH } from '../../../../../entities/climb/rules/v2/themes/night/light.ts';
import { ease } from '../../../../views/animation.ts';
import { drawWrapped } from '../../../../views/wrapped.ts';
import { shownAt, type Brush } from '../theme-scene.ts';

type Shine = (x: number, y: number, reach: number, strength: number) => void;

/** Light fades toward its rim, so it is drawn this much wider than the rules have it. */
const SPILL = 1.2;
/** Per second. */
const FLARE_RATE = 9;
const HOPPER_REACH = 135;
const ITEM_REACH = 70;
/** A shot leaves a glow at every so many pixels, for so many seconds. */
const AFTERGLOW = { spacing: 120, seconds: 1.2 };

/** Everything that shines, in the world. */
export class Lights {
  /** How far each flame has flared up, in pixels. */
  private readonly reaches = new WeakMap<Platform, number>();
  private readonly afterglows: { shot: number; x: number; y: number; age: number; gone: boolean }[] = [];

  constructor(private readonly brush: Pick<Brush, 'game' | 'moment'>) {}

  /** Once a frame. */
  update(): void {
    const { afterglows, reaches } = this;
    const { game, moment } = this.brush;
    for (const platform of game.platforms) {
      const reach = reachOf(platform);
      reaches.set(platform, ease(reaches.get(platform) ?? reach, reach, FLARE_RATE, moment.elapsed));
    }
    for (const glow of afterglows) glow.gone = (glow.age += moment.elapsed) >= AFTERGLOW.seconds;
    freeGone(afterglows);
    for (const { id, x, y } of game.bullets) {
      const last = afterglows.findLast(({ shot }) => shot === id);
      if (!last || Math.hypot(x - last.x, y - last.y) >= AFTERGLOW.spacing)
        afterglows.push({ shot: id, x, y, age: 0, gone: false });
    }
  }

  /** Flames, and the little that a hopper sees by. */
  forEachFlame(shine: Shine): void {
    const { game, moment } = this.brush;
    for (const platform of game.platforms) {
      const reach = this.reaches.get(platform) ?? 0;
      if (reach < 1) continue;
      const { x, y } = shownAt(platform, moment);
      shine(x, y, reach * (SPILL + 0.015 * Math.sin(moment.seconds * 7 + platform.id)), 1);
    }
    for (const hopper of game.hoppers) {
      const { x, y } = shownAt(hopper, moment);
      drawWrapped(x, HOPPER_REACH, (copy) => shine(copy, y, HOPPER_REACH, 0.9));
    }
  }

  forEachAfterglow(shine: Shine): void {
    for (const { x, y, age } of this.afterglows)
      shine(x, y, SHOT_REACH, 0.65 * (1 - (age / AFTERGLOW.seconds) ** 2));
  }

  /** What the dark may never hide: items, a boss, and a monster from the start of its wind-up. */
  forEachReveal(shine: Shine): void {
    const { game, moment } = this.brush;
    for (const { x, y } of game.items) shine(x, y, ITEM_REACH, 0.7);
    for (const monster of game.monsters) {
      const { act, actShare, width, height } = monster;
      const shown = { idle: 0, winding: Math.min(1, 6 * actShare), acting: 1, resting: 1 - actShare }[act];
      const { x, y } = shownAt(monster, moment);
      shine(x, y, Math.max(width, height), monster === game.finale?.boss ? 1 : shown);
    }
  }
}
