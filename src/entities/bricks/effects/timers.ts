import { carriersOf, type Field } from '../field.ts';
import { isEffectName, type EffectName } from '../../balls/kinds.ts';

export interface EffectTimer {
  readonly name: EffectName;
  readonly ticksLeft: number;
  readonly totalTicks: number;
}

/** The timed effects that drops and bricks gave: for each name, the copy that will last longest. */
export function timersOf(field: Field): EffectTimer[] {
  const timers = new Map<EffectName, EffectTimer>();
  for (const { effects } of carriersOf(field)) {
    for (const { effect, ticksLeft, totalTicks } of effects.running) {
      const { name } = effect;
      if (!isEffectName(name) || ticksLeft === Infinity) continue;
      if (ticksLeft > (timers.get(name)?.ticksLeft ?? 0)) timers.set(name, { name, ticksLeft, totalTicks });
    }
  }
  return [...timers.values()];
}
