import { BREAKTHROUGH_SOUNDS } from '../../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { clamp, lerp } from '../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import type { Hazard } from '../../../../../entities/balls/hazard.ts';
import type { BreakthroughEvent } from '../../../../../entities/breakthrough/events.ts';
import type { FightEvent } from '../../../../../entities/bricks/fight/events.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { GuardianKit } from './guardian-kit.ts';
import { drawLimb, drawRoot } from './threat-limbs.ts';
import { SHELL_LEAPS_AT, THREAT_LOOKS, type MissileLook } from './threat-looks.ts';
import { warnOfBox, warnOfPath } from './threat-warnings.ts';

/** The widths of the shell and the puddle in their frames. */
const SHELL_GIRTH = 110;
const PUDDLE_GIRTH = 88;
/** A missile clears this much more than its width of the stars and balls behind it. */
const AURA = 46;
/** A threat that ends by itself shrinks away over its last ticks. */
const VANISH_TICKS = 14;

/** Attacks and their warnings, in the world. */
export class ThreatsView {
  private clock = 0;

  constructor(
    private readonly kit: GuardianKit,
    /** The attacks under way, and the height at which they land. */
    private readonly scene: () => { readonly all: readonly Hazard[]; readonly floorY: number },
  ) {}

  react(event: BreakthroughEvent | FightEvent): void {
    const { flourishes, jolt, sound } = this.kit;
    if (event.type === 'attack-announced' && event.name !== 'shield') sound.play(BREAKTHROUGH_SOUNDS.warning);
    else if (event.type === 'attack-launched') {
      const look = THREAT_LOOKS[event.name];
      sound.play(look.sound);
      if (!look.shake) return;
      jolt.strike(look.shake);
      flourishes.dust({ x: event.x, y: this.scene().floorY });
    } else if (event.type === 'threat-popped') {
      flourishes.ring(event, TINTS.blue);
      flourishes.splat(event, TINTS.pink);
      sound.play(BREAKTHROUGH_SOUNDS.yelp, 12);
    }
  }

  /** Before the guardian. */
  drawRoots(batch: SpriteBatch, blend: number): void {
    for (const threat of this.scene().all) {
      const look = THREAT_LOOKS[threat.variant];
      if (look.shape === 'limb')
        drawRoot(batch, this.kit.frames, threat, look, lerp(threat.previousX, threat.x, blend));
    }
  }

  /** Under the balls, which a limb would hide. */
  draw(batch: SpriteBatch, blend: number, seconds: number): void {
    const { frames } = this.kit;
    this.clock += seconds;
    for (const threat of this.scene().all) {
      const look = THREAT_LOOKS[threat.variant];
      if (threat.gone || look.shape === 'shield' || look.shape === 'missile') continue;
      const x = lerp(threat.previousX, threat.x, blend);
      const y = lerp(threat.previousY, threat.y, blend);
      if (!threat.isLaunched) warnOfBox(batch, frames, threat);
      if (look.shape === 'limb') drawLimb(batch, frames, threat, look, x);
      else if (look.shape === 'shell') this.drawShell(batch, threat, x, y);
      else this.drawPincers(batch, threat);
      if (!threat.isLaunched) this.drawSign(batch, x, threat.height > threat.width ? y : threat.top + 30);
    }
  }

  /** Over the balls, since a crowd of those would hide them. */
  drawMissiles(batch: SpriteBatch, blend: number): void {
    this.drawAuras(batch, blend);
    for (const threat of this.scene().all) {
      const look = THREAT_LOOKS[threat.variant];
      const { gone, previousX, previousY, x, y } = threat;
      if (!gone && look.shape === 'missile')
        this.drawMissile(batch, threat, look, lerp(previousX, x, blend), lerp(previousY, y, blend));
    }
  }

  /** All of them first, or one would wash out its neighbour. */
  private drawAuras(batch: SpriteBatch, blend: number): void {
    const { glow } = this.kit.frames;
    for (const { gone, isLaunched, variant, previousX, previousY, x, y, width } of this.scene().all) {
      if (
        gone ||
        !isLaunched ||
        THREAT_LOOKS[variant].shape !== 'missile' ||
        (x === previousX && y === previousY)
      )
        continue;
      const [atX, atY, size] = [lerp(previousX, x, blend), lerp(previousY, y, blend), width + AURA];
      batch.stretch(glow, atX, atY, size * 1.3, size * 1.3);
      batch.stretch(glow, atX, atY, size, size, 0.45, TINTS.red);
    }
  }

  private drawMissile(batch: SpriteBatch, threat: Hazard, look: MissileLook, x: number, y: number): void {
    const { frames } = this.kit;
    const { attack, age, id, isLaunched, velocity, warning, width } = threat;
    const isStill = velocity.x === 0 && velocity.y === 0;
    const left = Math.min(1, ((1 - age) * attack.lifeTicks) / VANISH_TICKS);
    const frame = frames[isStill && look.landed ? look.landed : look.frame];
    if (isStill && look.landed) {
      batch.draw(
        frame,
        x,
        threat.bottom + 10 * left,
        width / PUDDLE_GIRTH,
        left * (1.2 + 0.1 * Math.sin(this.clock * 8)),
      );
      return;
    }
    if (!isLaunched || look.keepsPath) warnOfPath(batch, frames, threat, this.scene().floorY, look.rebounds);
    const size = (width / look.girth) * lerp(0.4, 1, warning) * left;
    const { spin } = look;
    const rock = 0.18 * Math.sin(this.clock * (isLaunched ? 8 : 30) + id);
    const angle = spin === 'heading' ? Math.atan2(velocity.x, -velocity.y) : spin ? spin * this.clock : rock;
    batch.draw(frame, x, y, size, size, angle);
  }

  /** It leaps from the snail's back to its starting place, and then rolls. */
  private drawShell(batch: SpriteBatch, { source, warning, width }: Hazard, x: number, y: number): void {
    const { shell, 'danger-rim': rim } = this.kit.frames;
    const leapt = Math.max(0, (warning - SHELL_LEAPS_AT) / (1 - SHELL_LEAPS_AT));
    if (leapt === 0) return;
    const [atX, atY] = [lerp(source.x, x, leapt), lerp(source.y, y, leapt * leapt)];
    const size = width / SHELL_GIRTH;
    batch.stretch(rim, atX, atY, width + 20, width + 20);
    batch.draw(shell, atX, atY, size, size, (-2 * atX) / width);
  }

  /** They close on a platform from both ends. */
  private drawPincers(batch: SpriteBatch, { x, y, width, warning, age }: Hazard): void {
    const gap = width / 2 + 30 - 22 * warning - 40 * Math.min(1, age * 5);
    for (let side = -1; side <= 1; side += 2) {
      const open = 1 + 0.18 * Math.sin(this.clock * 22);
      batch.draw(
        this.kit.frames.pincer,
        x + side * gap,
        y,
        open,
        1,
        (-side * Math.PI) / 2,
        Math.min(warning * 5, 3 * (1 - age)),
      );
    }
  }

  private drawSign(batch: SpriteBatch, x: number, y: number): void {
    batch.draw(
      this.kit.frames.warning,
      clamp(x, 26, PAGE_WIDTH - 26),
      y,
      1 + 0.08 * Math.sin(this.clock * 14),
    );
  }
}
