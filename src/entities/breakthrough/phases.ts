// The hopper's way through an arena: in over the floor, held under the barrier, and out by a draught.
import { approach, clamp } from '../../engine/sim/scalar.ts';
import { perTick } from '../../engine/sim/units.ts';
import { HEART } from '../climb/index.ts';
import { awardFullMarks, gripsHopper, keptDraught } from './loop/stay.ts';
import type { BreakthroughWorld } from './world.ts';

/** Call it after the hopper has moved. */
export function advancePhase(world: BreakthroughWorld): void {
  const { arena, hopper } = world;
  if (arena.phase === 'ahead' && hopper.bottom >= arena.floorY) arrive(world);
  if (arena.phase === 'fighting') fight(world);
  if (arena.phase === 'leaving') carry(world);
}

function arrive(world: BreakthroughWorld): void {
  const { arena, hopper, field } = world;
  arena.phase = 'fighting';
  field.open();
  const guardian = arena.guardian?.name ?? null;
  world.emit({ type: 'wall-reached', number: arena.number, guardian, x: hopper.x, y: hopper.y });
  world.threats.arm();
  world.kit.notify('arenaBegan', world);
}

function fight(world: BreakthroughWorld): void {
  const { arena, climb, hopper, rules } = world;
  arena.ticks++;
  climb.panToLimit(perTick(rules.arena.cameraSpeed));
  if (hopper.top > arena.barrier.bottom) ram(world);
  awardFullMarks(world);
  openDraughts(world);
  if (!gripsHopper(world)) return;
  const { x, y } = hopper;
  const rubble = arena.barrier.crumble(1);
  arena.phase = 'leaving';
  world.threats.disarm();
  climb.limitCamera(Infinity);
  const height = Math.round(arena.roofY + rules.draught.clearance - hopper.bottom);
  hopper.toss({ ...rules.draught.rise, height });
  const { shelterTicks: ticks } = rules.draught;
  if (ticks) hopper.effects.apply({ name: 'sheltered', ticks, stacking: 'refresh', guards: 'all' }, climb);
  world.emit({ type: 'draught-caught', x, y, ...(rubble.length > 0 && { rubble }) });
}

function ram(world: BreakthroughWorld): void {
  const { arena, hopper, field } = world;
  hopper.stopUnder(arena.barrier.bottom);
  world.emit({ type: 'rammed', x: hopper.x, y: hopper.y });
  const { left, right, top } = hopper;
  for (const brick of field.bricksWithin({ left, right, bottom: top, top: top + 1 })) {
    field.strike(brick, { by: 'blast', damage: world.rules.arena.ramDamage });
  }
}

function openDraughts(world: BreakthroughWorld): void {
  const { arena, rules } = world;
  const { bottom, top } = arena.barrier;
  const openings = keptDraught(world) ?? arena.barrier.openings;
  const wasShut = !arena.isOpen;
  arena.draughts = openings.map(({ left, right }) => ({
    left,
    bottom: bottom - rules.draught.reach,
    right,
    top,
  }));
  const [first] = openings;
  if (!first || !wasShut) return;
  world.emit({ type: 'wall-opened', number: arena.number, x: (first.left + first.right) / 2, y: bottom });
  world.kit.notify('wallOpened', world);
}

function carry(world: BreakthroughWorld): void {
  const { arena, hopper, rules } = world;
  const { barrier } = arena;
  // It may still be drifting, so the nearest draught is the one that caught it.
  const half = hopper.width / 2;
  const [lane = hopper.x] = arena.draughts
    .map(({ left, right }) => clamp(hopper.previousX, left + half, right - half))
    .sort((a, b) => Math.abs(a - hopper.previousX) - Math.abs(b - hopper.previousX));
  const isInHole = hopper.top > barrier.bottom;
  hopper.carryTo(isInHole ? lane : approach(hopper.previousX, lane, perTick(rules.draught.pull)));
  if (hopper.bottom >= barrier.top) clear(world);
}

function clear(world: BreakthroughWorld): void {
  const { arena, hopper, climb, field, kit, rules } = world;
  const { number, ticks } = arena;
  const guardian = arena.guardian?.name ?? null;
  arena.phase = 'cleared';
  arena.draughts = [];
  field.close();
  kit.notify('arenaCleared', world);
  kit.leaveArena(world);
  const rubble = arena.barrier.crumble();
  world.emit({ type: 'wall-cleared', number, guardian, ticks, rubble, x: hopper.x, y: hopper.y });
  world.addPoints(rules.points.wall * number + (guardian ? rules.points.guardian : 0), hopper);
  for (let heart = 0; guardian && heart < rules.guardian.hearts; heart++) hopper.effects.apply(HEART, climb);
}
