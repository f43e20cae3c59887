import { STAKE_SOUNDS } from '../../../../../assets/sounds/stakes.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { clamp, lerp } from '../../../../engine/sim/scalar.ts';
import type { Hopper } from '../../../../entities/climb/hopper.ts';
import type { ClimbRules } from '../../../../entities/climb/rules/climb-rules.ts';
import { ease, wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';

const RADIUS = 62;
/** Radians: from one shot to the next, and from the top to each end of the meter. */
const SHOT_GAP = 0.28;
const METER_END = 0.86;
/** A full row of shots is small, until it has news. */
const QUIET_SIZE = 0.7;

/** A ring round the hopper, where the player is looking: its shots above, and its meter below. */
export class HopperGauges {
  private shots: number;
  private shotsChangedAt = -Infinity;
  private misfiredAt = -Infinity;
  private shotSize = QUIET_SIZE;
  private meter = 0;
  private gainedAt = -Infinity;
  private meterAlpha = 0;

  constructor(
    private readonly kit: ClimbKit,
    private readonly hopper: Hopper,
    private readonly rules: Pick<ClimbRules, 'bullet' | 'meter'>,
  ) {
    this.shots = hopper.shots;
  }

  /** The player has asked for a shot, and has none. */
  misfire(): void {
    this.kit.sound.play(STAKE_SOUNDS.dry);
    this.misfiredAt = this.kit.moment.seconds;
  }

  advance(): void {
    const { elapsed, seconds } = this.kit.moment;
    const { shots, meter } = this.hopper;
    if (shots > this.shots) this.shotsChangedAt = seconds;
    if (meter > this.meter) this.gainedAt = seconds;
    this.shots = shots;
    this.meter = meter;
    this.shotSize = ease(this.shotSize, shots === this.rules.bullet?.ammo ? QUIET_SIZE : 1, 9, elapsed);
    this.meterAlpha = ease(this.meterAlpha, Number(meter > 0), 16, elapsed);
  }

  draw(batch: SpriteBatch, x: number, y: number): void {
    if (this.hopper.flying) return;
    this.drawMeter(batch, x, y);
    this.drawShots(batch, x, y);
  }

  private drawShots(batch: SpriteBatch, x: number, y: number): void {
    const { frames, moment } = this.kit;
    const ammo = this.rules.bullet?.ammo ?? 0;
    const shake = wobble(moment.seconds - this.misfiredAt);
    for (let shot = 0; shot < ammo; shot++) {
      const angle = (shot - (ammo - 1) / 2) * SHOT_GAP * this.shotSize + 0.2 * shake;
      const pop = shot === this.shots - 1 ? 0.6 * wobble(moment.seconds - this.shotsChangedAt) : 0;
      const size = this.shotSize + pop;
      const frame = frames[shot < this.shots ? 'shot' : 'shot-spent'];
      batch.draw(frame, x + RADIUS * Math.sin(angle), y + 4 + RADIUS * Math.cos(angle), size, size, -angle);
    }
  }

  private drawMeter(batch: SpriteBatch, x: number, y: number): void {
    const { meterAlpha, rules } = this;
    if (!rules.meter || meterAlpha < 0.02) return;
    const { frames, moment } = this.kit;
    const { size } = rules.meter;
    const radius = RADIUS * (1 + 0.12 * wobble(moment.seconds - this.gainedAt));
    const tint = size - this.meter <= 2 ? TINTS.orange : TINTS.yellow;
    for (let bit = 0; bit < size; bit++) {
      const angle = lerp(-METER_END, METER_END - 2 * Math.PI, (bit + 0.5) / size);
      const [atX, atY] = [x + radius * Math.sin(angle), y + radius * Math.cos(angle)];
      const filled = clamp(this.meter - bit, 0, 1);
      if (filled < 1) batch.draw(frames['meter-bit'], atX, atY, 0.9, 0.6, -angle, 0.4 * meterAlpha);
      if (filled > 0) batch.draw(frames['meter-bit'], atX, atY, filled, 1, -angle, meterAlpha, tint);
    }
  }
}
