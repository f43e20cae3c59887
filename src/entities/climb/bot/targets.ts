import type { Entity } from '../../../engine/sim/entity.ts';
import { PAGE_HEIGHT } from '../../../engine/sim/units.ts';
import type { ClimbGame } from '../climb-game.ts';
import type { Hopper } from '../hopper.ts';
import type { Monster } from '../monster.ts';
import { isStep } from '../platform.ts';

/** Something to be launched from. */
export interface Target {
  readonly entity: Entity;
  /** The height of the hopper's feet when it gets there, and at the top of the rise that follows. */
  readonly feet: number;
  readonly expectedHeight: number;
}

/** The steps and boosts that are no higher than the hopper will get, the most promising first. */
export function listTargets({ platforms, items }: ClimbGame, hopper: Hopper): Target[] {
  const targets: Target[] = [];
  for (const entity of platforms) {
    if (isStep(entity.rules))
      targets.push({ entity, feet: entity.top, expectedHeight: entity.top + hopper.jump.height });
  }
  for (const entity of items) {
    const { takenBy, rise } = entity.rules;
    const feet = takenBy === 'body' ? entity.bottom - hopper.height : entity.top;
    if (rise) targets.push({ entity, feet, expectedHeight: feet + rise.height });
  }
  const apex = hopper.bottom + hopper.riseLeft;
  return targets.filter(({ feet }) => feet <= apex).sort((a, b) => b.expectedHeight - a.expectedHeight);
}

const isWorthAShot = ({ isSolid, harmless, rules }: Monster): boolean =>
  isSolid ? !rules.isArmoured : Boolean(rules.fearsShots) && !harmless;

/** The lowest danger on the page that can be shot and is not yet left behind. */
export function findThreat({ monsters, hazards, cameraY }: ClimbGame, hopper: Hopper): Entity | undefined {
  if (hopper.flying) return undefined;
  const isAhead = ({ y, top }: Entity): boolean =>
    y < cameraY + PAGE_HEIGHT && top > hopper.bottom - hopper.height;
  return (
    monsters.find((monster) => isWorthAShot(monster) && isAhead(monster)) ??
    hazards.find((hazard) => hazard.isSolid && isAhead(hazard))
  );
}

/** Roughly how long until its feet come down to `height`, taking every rise and fall for part of a jump's arc. */
export function ticksUntil(
  { bottom, riseLeft, velocityY, state, motion: { jump } }: Hopper,
  height: number,
): number {
  const ticksFor = (distance: number): number => jump.ticks * Math.sqrt(distance / jump.height);
  if (state !== 'falling') return ticksFor(riseLeft) + ticksFor(bottom + riseLeft - height);
  return Math.min(ticksFor(bottom - height), (bottom - height) / Math.max(1, -velocityY));
}
