import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { Drop } from '../../../../entities/balls/drop.ts';
import type { BricksEvent } from '../../../../entities/bricks/events.ts';
import type { EffectName } from '../../../../entities/balls/kinds.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { Flourishes } from '../../../views/flourishes.ts';
import type { BricksKit } from './bricks-kit.ts';
import { EFFECT_LOOKS, effectTitle } from './looks.ts';

/** Titles that come within this many seconds of each other are stacked. */
const TITLE_SECONDS = 0.6;
const TITLE_LINE = 34;
const TITLE_LINES = 4;

/** Falling drops, and the start of each effect, in world coordinates. */
export class DropsView {
  private clock = 0;
  private lastTitle: { name?: EffectName; at: number; line: number } = { at: -Infinity, line: 0 };

  /** `titleOf` lets a mode give an effect another name, and `narrator` another place for it. */
  constructor(
    private readonly kit: BricksKit,
    private readonly titleOf = effectTitle,
    private readonly narrator: Pick<Flourishes, 'say'> = kit.flourishes,
  ) {}

  react(event: BricksEvent): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    if (event.type === 'drop-caught') {
      const { icon, isBad } = EFFECT_LOOKS[event.variant];
      flourishes.particles.emit(frames[icon], event.x, event.y, { growth: 1.8, fade: 1, seconds: 0.22 });
      if (isBad) jolt.strike(4);
      else flourishes.stars(event, 5);
    } else if (event.type === 'effect-applied') {
      sound.play(EFFECT_LOOKS[event.name].sound);
      this.announce(event.name, event);
    }
  }

  draw(batch: SpriteBatch, drops: readonly Drop[], blend: number, seconds: number): void {
    this.clock += seconds;
    for (const drop of drops) {
      const { icon, isBad } = EFFECT_LOOKS[drop.variant];
      const phase = this.clock + drop.id;
      // Good ones sway and bad ones bristle.
      const angle = isBad ? 0.09 * Math.sin(phase * 15) : 0.16 * Math.sin(phase * 4.5);
      const x = lerp(drop.previousX, drop.x, blend);
      batch.draw(this.kit.frames[icon], x, lerp(drop.previousY, drop.y, blend), 1, 1, angle);
    }
  }

  private announce(name: EffectName, { x, y }: Vec): void {
    const { isBad } = EFFECT_LOOKS[name];
    const title = this.titleOf(name);
    const isCrowded = this.clock - this.lastTitle.at < TITLE_SECONDS;
    if (isCrowded && name === this.lastTitle.name) return;
    const line = isCrowded ? (this.lastTitle.line + 1) % TITLE_LINES : 0;
    this.lastTitle = { name, at: this.clock, line };
    const rise = 50 + line * (TITLE_LINE + 24);
    this.narrator.say(title, { x, y: y + rise }, isBad ? TINTS.red : TINTS.hopper, TITLE_LINE);
  }
}
