// The vertical plan of a course: the height and kind of each platform.
import type { Random } from '../../../engine/sim/random.ts';
import { clamp, lerp } from '../../../engine/sim/scalar.ts';
import { isStep } from '../platform.ts';
import type { ClimbRules, PlatformRules, SpecialPlatformRules } from '../rules/climb-rules.ts';
import type { CourseTop } from './course-top.ts';
import { Quota } from './quota.ts';

export interface PlannedPlatform {
  readonly rules: PlatformRules;
  readonly y: number;
}

/** A step, and perhaps a decoy in the gap below it. So no decoy ever follows another. */
export interface Row {
  readonly decoy: PlannedPlatform | null;
  readonly step: PlannedPlatform;
}

export class RowPlanner {
  private readonly decoyQuotas: Quota[];
  private readonly stepQuotas: Quota[];

  constructor(
    private readonly rules: ClimbRules,
    private readonly random: Random,
  ) {
    const quotas = rules.specialPlatforms.map((special) => new Quota(special));
    this.decoyQuotas = quotas.filter((quota) => !isStep(quota.rules));
    this.stepQuotas = quotas.filter((quota) => isStep(quota.rules));
  }

  /**
   * The row above a step, with no platform below `clearY`. Whatever stands on that step
   * must be low enough to leave room for a decoy in the widest gap.
   */
  nextRow({ y: lastY, isFixed }: CourseTop, clearY: number): Row {
    const { min, max } = this.rules.course.gapLimits;
    const lowest = Math.max(lastY + min, clearY);
    let y = Math.max(lowest, lastY + this.drawGap(lastY));

    // Above a patrol, no place for a thorn would be clear of every straight bounce.
    const decoyQuotas = this.decoyQuotas.filter(({ rules }) => isFixed || !rules.hurts);
    // The next row's decoy may have to sit as high as `max - min` above this step.
    const decoyQuota =
      decoyQuotas.find((quota) => quota.deadline(lowest) < y + max - min) ?? this.roll(decoyQuotas, lowest);
    let decoy: PlannedPlatform | null = null;
    if (decoyQuota) {
      y = Math.max(y, lowest + min);
      decoy = this.plan(
        decoyQuota,
        this.random.integer(lowest, Math.min(y - min, decoyQuota.deadline(lowest))),
      );
    }
    return { decoy, step: this.plan(this.overdueStep(y) ?? this.roll(this.stepQuotas, y), y) };
  }

  private drawGap(height: number): number {
    const { startGaps, finalGaps, finalHeight } = this.rules.course;
    const progress = clamp(height / finalHeight, 0, 1);
    const min = lerp(startGaps.min, finalGaps.min, progress);
    const max = lerp(startGaps.max, finalGaps.max, progress);
    return Math.round(this.random.between(min, max));
  }

  /** The kind that the step at `y` must be, if the quotas could otherwise not all be met. */
  private overdueStep(y: number): Quota | undefined {
    const widestGap = this.rules.course.gapLimits.max;
    const owed = this.stepQuotas
      .filter((quota) => quota.deadline(y) < Infinity)
      .sort((a, b) => a.deadline(y) - b.deadline(y));
    return owed.some((quota, place) => quota.deadline(y) < y + (place + 1) * widestGap) ? owed[0] : undefined;
  }

  private roll(quotas: readonly Quota[], height: number): Quota | undefined {
    let roll = this.random.next();
    return quotas.find(
      ({ rules }) => rules.fromHeight <= height && (roll -= this.chanceOf(rules, height)) < 0,
    );
  }

  private chanceOf(
    { fromHeight, chance, finalChance = chance }: SpecialPlatformRules,
    height: number,
  ): number {
    const progress = (height - fromHeight) / (this.rules.course.finalHeight - fromHeight);
    return lerp(chance, finalChance, clamp(progress, 0, 1));
  }

  private plan(quota: Quota | undefined, y: number): PlannedPlatform {
    quota?.record(y);
    return { rules: quota?.rules ?? this.rules.plainPlatform, y };
  }
}
