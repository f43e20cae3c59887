import type { Attack } from '../attacks/threat.ts';
import type { GuardianBehaviour } from '../rules/breakthrough-rules.ts';

/** Any quicker, and attacks would overlap so much that some could not be dodged. */
const MAX_PACE = 1.6;

export interface GuardianPhase {
  /** Made in turn, and then again. */
  readonly attacks: readonly Attack[];
  /** From one announcement to the next. */
  readonly restTicks: number;
}

interface PhaseChange {
  /** In bricks' worth. */
  readonly stars: number;
  /** Nothing hurts the guardian for this long, so that even the strongest build sees each phase attack. */
  readonly guardTicks: number;
  /** How far the ink falls back, so that a slow build is beaten by attacks and not by a clock. */
  readonly inkEbb: number;
}

/** The phases share the guardian's health equally, and each after the first opens with an attack. */
export const attackInTurn = (
  phases: readonly GuardianPhase[],
  change: PhaseChange,
): GuardianBehaviour<{ rested: number; turn: number; guardTicksLeft: number }> => ({
  name: 'attack-in-turn',
  createState: () => ({ rested: 0, turn: 0, guardTicksLeft: 0 }),
  lateTick(guardian, world, state) {
    if (world.arena.phase !== 'fighting') return;
    const { name, health, fullHealth, weakSpot } = guardian;
    if (health <= fullHealth * (1 - guardian.phase / phases.length)) {
      world.emit({ type: 'guardian-phase', name, phase: ++guardian.phase, x: weakSpot.x, y: weakSpot.y });
      world.starField.spillFrom(weakSpot, change.stars);
      world.threats.endAll();
      world.ink.calm(change.inkEbb);
      Object.assign(state, { rested: Infinity, turn: 0, guardTicksLeft: change.guardTicks });
    }
    if (state.guardTicksLeft > 0)
      weakSpot.mostDamage = --state.guardTicksLeft > 0 ? 0 : world.rules.guardian.mostDamage;
    const phase = phases[guardian.phase - 1];
    state.rested += Math.min(world.kit.stats.attackPace, MAX_PACE);
    if (!phase || state.rested < phase.restTicks) return;
    state.rested = 0;
    const attack = phase.attacks[state.turn++ % phase.attacks.length];
    if (attack) world.threats.announce(attack, name, weakSpot);
  },
});
