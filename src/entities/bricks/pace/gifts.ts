import { approach } from '../../../engine/sim/scalar.ts';
import { perTick } from '../../../engine/sim/units.ts';
import type { DropKind } from '../../balls/kinds.ts';
import type { Field } from '../field.ts';
import type { GiftRules } from './pace-rules.ts';

/** Drops that the rules add. Each comes after a time with nothing as good, so a level that has few gets the most. */
export class Gifts {
  private ticksLeft: number;

  constructor(
    private readonly field: Field,
    private readonly rules: GiftRules,
  ) {
    this.ticksLeft = rules.firstTicks;
  }

  /** One tick of flight. */
  tick(): void {
    const { drops, paddle } = this.field;
    this.ticksLeft--;
    for (const drop of drops) {
      if (drop.variant === 'extra-ball') drop.x = approach(drop.x, paddle.x, perTick(this.rules.drift));
    }
  }

  dropFell(kind: DropKind): void {
    if (kind === 'extra-ball' || this.rules.kinds.includes(kind)) this.ticksLeft = this.rules.gapTicks;
  }

  /** What a brick with no drop of its own drops now. */
  due(): DropKind | undefined {
    if (this.ticksLeft > 0) return undefined;
    const { balls, drops, random } = this.field;
    const coming = drops.filter(({ variant }) => variant === 'extra-ball').length;
    return balls.length + coming < this.rules.wantedBalls ? 'extra-ball' : random.pick(this.rules.kinds);
  }
}
