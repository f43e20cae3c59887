// Stay or leave: where the draught is, when it takes the hopper, and the prize for breaking everything.
import { Wall } from '../barrier/wall.ts';
import type { Span } from '../barrier/barrier.ts';
import type { BreakthroughWorld } from '../world.ts';

/** Where staying is allowed, the first hole keeps the one draught, so that the rest of the page is free to play in. */
export function keptDraught({ arena, rules }: BreakthroughWorld): readonly Span[] | undefined {
  const { barrier } = arena;
  if (!rules.stay || !(barrier instanceof Wall) || barrier.isBare) return undefined;
  if (arena.isOpen) return arena.draughts;
  return barrier.openings.length > 0 ? [barrier.weakSpan] : [];
}

/** Call it once a tick. Returns whether a draught takes the hopper now. */
export function gripsHopper({ arena, hopper, rules }: BreakthroughWorld): boolean {
  const draught = arena.draughts.find(({ left, right }) => hopper.x >= left && hopper.x <= right);
  const isHighEnough = draught !== undefined && hopper.y >= draught.bottom;
  if (!rules.stay) return isHighEnough;
  const { gripTicks, graceTicks, lastGripTicks } = rules.stay;
  const { isBare } = arena.barrier;
  if (!arena.isOpen || (++arena.ticksOpen <= graceTicks && !isBare)) return false;
  const step = 1 / (isBare ? lastGripTicks : gripTicks);
  const isWaiting = draught && (isBare || !hopper.isDiving);
  arena.draughtGrip = isWaiting ? Math.min(1, arena.draughtGrip + step) : 0;
  return isHighEnough && arena.draughtGrip === 1;
}

/** Once nothing is left to break, attacks end and every star flies in. */
export function awardFullMarks(world: BreakthroughWorld): void {
  const { arena, hopper, rules } = world;
  const { barrier, number } = arena;
  if (!rules.stay || !barrier.isBare) return;
  world.starField.gather();
  world.threats.disarm();
  if (!(barrier instanceof Wall) || barrier.parts.length === 0) return;
  const { extraCredit, fullMarksPoints } = rules.stay;
  const isEarly = number >= extraCredit.from && arena.ticks <= extraCredit.ticks;
  arena.hasFullMarks = true;
  arena.draughtGrip = 0;
  world.emit({
    type: 'full-marks',
    number,
    rubble: barrier.crumble(Number(isEarly)),
    x: hopper.x,
    y: hopper.y,
  });
  world.addPoints(fullMarksPoints * number, hopper);
  if (isEarly) giveExtraCredit(world, barrier, extraCredit.inkEbb);
}

/** A strong build gets more wall to be strong at. The way out stays open, so it is a bet and never a chore. */
function giveExtraCredit(world: BreakthroughWorld, wall: Wall, inkEbb: number): void {
  const { arena, hopper, ink, threats } = world;
  wall.regrow(world, arena.draughts[0] ?? wall.weakSpan);
  arena.extraCredits++;
  arena.ticksOpen = 0;
  ink.ebb(inkEbb);
  threats.arm();
  world.emit({ type: 'extra-credit', x: hopper.x, y: hopper.y });
}
