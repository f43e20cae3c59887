import type { Attack } from '../attacks/threat.ts';
import type { GuardianBehaviour } from '../rules/breakthrough-rules.ts';

export interface GuardianPhase {
  /** Made in turn, and then again. */
  readonly attacks: readonly Attack[];
  /** From one announcement to the next. */
  readonly restTicks: number;
}

/** The phases share the guardian's health equally. Each new one spills `phaseStars` bricks' worth of stars. */
export const attackInTurn = (
  phases: readonly GuardianPhase[],
  phaseStars: number,
): GuardianBehaviour<{ rested: number; turn: number }> => ({
  name: 'attack-in-turn',
  createState: () => ({ rested: 0, turn: 0 }),
  lateTick(guardian, world, state) {
    if (world.arena.phase !== 'fighting') return;
    const { name, health, fullHealth, weakSpot } = guardian;
    if (health <= fullHealth * (1 - guardian.phase / phases.length)) {
      state.turn = 0;
      world.emit({ type: 'guardian-phase', name, phase: ++guardian.phase, x: weakSpot.x, y: weakSpot.y });
      world.starField.spillFrom(weakSpot, phaseStars);
    }
    const phase = phases[guardian.phase - 1];
    state.rested += world.kit.stats.attackPace;
    if (!phase || state.rested < phase.restTicks) return;
    state.rested = 0;
    const attack = phase.attacks[state.turn++ % phase.attacks.length];
    if (attack) world.threats.announce(attack, name, weakSpot);
  },
});
