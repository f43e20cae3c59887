import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Entity } from '../../../../engine/sim/entity.ts';
import { clamp, lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { CoursePart } from '../../../../entities/climb/course-part.ts';
import type { Hopper } from '../../../../entities/climb/hopper.ts';
import type { ClimbWorld } from '../../../../entities/climb/world.ts';
import { BELOW_TOP_BAR } from '../../../views/paper.ts';
import type { ClimbKit } from './climb-kit.ts';

const PIN_Y = BELOW_TOP_BAR - 44;
const PIN_REACH = 40;
/** The width of the picture in a pin. */
const WINDOW = 50;
/** A pin fades in and out over this much of the climb. */
const FADE = 50;

/** Announces each danger before it comes onto the page: by its call, once, and by a pin under the top bar. */
export class Warnings {
  private readonly called = new WeakSet<Entity>();
  private cameraY = 0;

  /** `notice` is how far above the page a danger is announced. With none, it only calls as it appears. */
  constructor(
    private readonly kit: ClimbKit,
    private readonly world: ClimbWorld,
    private readonly hopper: Hopper,
    private readonly notice: number,
  ) {}

  /** Draws on the page. */
  draw(batch: SpriteBatch, cameraY: number, blend: number): void {
    const { platforms, monsters, hazards, finale } = this.world;
    this.cameraY = cameraY;
    for (const platform of platforms) if (platform.rules.hurts) this.warn(batch, platform, 0, blend);
    // A boss has its banner instead.
    for (const monster of monsters) if (monster !== finale?.boss) this.warn(batch, monster, 0, blend);
    for (const hazard of hazards) this.warn(batch, hazard, hazard.rules.beam?.height ?? 0, blend);
  }

  /** `hang` is how far the danger reaches below its own body. */
  private warn(batch: SpriteBatch, danger: CoursePart, hang: number, blend: number): void {
    const { hopper, notice } = this;
    const above = danger.bottom - hang - this.cameraY - PAGE_HEIGHT;
    // A danger that the current flight will pass needs no warning.
    if (above > notice || (hopper.flying && danger.top < hopper.y + hopper.riseLeft - PAGE_HEIGHT / 2))
      return;
    const { casts, frames, sound } = this.kit;
    const cast = casts.of(danger.rules);
    if (!cast) return;
    const isPlatform = danger.kind === 'platform';
    const { call, idle } = cast.danger(isPlatform ? 'thorn' : danger.variant);
    if (!this.called.has(danger)) {
      this.called.add(danger);
      sound.play(call);
    }
    if (notice === 0) return;

    const alpha = Math.min(1, (notice - above) / FADE, (above + PAGE_HEIGHT - BELOW_TOP_BAR) / FADE);
    const size = lerp(1, 0.72, clamp(above / notice, 0, 1));
    const x = clamp(lerp(danger.previousX, danger.x, blend), PIN_REACH, PAGE_WIDTH - PIN_REACH);
    const picture = cast.brush.frames[isPlatform ? cast.platform(danger.variant).frame : idle[0]];
    const fit = (size * WINDOW) / Math.max(picture.width, picture.height);
    batch.draw(frames.pin, x, PIN_Y, size, size, 0, alpha);
    batch.draw(picture, x, PIN_Y, fit, fit, 0, alpha);
    batch.draw(frames.alert, x + 27 * size, PIN_Y - 24 * size, size * 0.9, size * 0.9, 0, alpha);
  }
}
