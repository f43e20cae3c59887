// What the hopper has with it: rescues that are still unused, banked balls, and the clocks of its dares.
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { PAGE_WIDTH, TICKS_PER_SECOND } from '../../../../../engine/sim/units.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { PerkScene } from './perk-scene.ts';

/** Neat work earns a tick in the margin for each header in a row. */
const MOST_TICKS = 12;
const ROPE_PITCH = 12;
const CLOCK_STYLE = { size: 40, tint: TINTS.ink, halo: TINTS.white };

export function drawGear(world: SpriteBatch, scene: PerkScene): void {
  const { game, frames, hopper, clock } = scene;
  const { kit, perks } = game;
  const { x, y } = hopper;
  const sway = Math.sin(clock * 3);
  if (game.hopper.isDiving && perks.includes('comet')) {
    for (const side of [-1, 1])
      world.draw(frames['prop-shooting-star'], x + side * 62, y + 30, 1.4, 1.1, -Math.PI / 2);
  }
  if (kit.amountOf('umbrella') > 0)
    world.draw(frames['perk-umbrella'], x + 58, y + 36, 1, 1, sway * 0.1 - 0.2);
  if (kit.amountOf('paper-plane') > 0)
    world.draw(frames['perk-paper-plane'], x - 68, y + 40 + sway * 5, 0.65);
  if (kit.amountOf('second-wind') > 0) world.draw(frames['perk-second-wind'], x + 68, y - 24, 0.6);
  // Pale and small, so that none is taken for a ball in play.
  for (let banked = kit.amountOf('pogo'); banked > 0; banked--)
    world.draw(frames.dot, x - 62, y - 50 + banked * 11, 0.42, 0.42, 0, 0.8, TINTS.hopper);
  if (game.arena.phase === 'fighting') drawDares(world, scene);
}

/** At the sides, above the floor, for as long as each is paying. */
function drawDares(world: SpriteBatch, { game, frames, font, clock }: PerkScene): void {
  const { arena, kit, perks } = game;
  const quizTicks = kit.amountOf('pop-quiz');
  const ringing = 0.15 * Math.sin(clock * 16);
  const y = arena.floorY + 70;
  if (perks.includes('tightrope') && kit.amountOf('tightrope') === 0) drawRope(world, frames, arena.floorY);
  for (let tick = perks.includes('neat-work') ? Math.min(game.field.streak, MOST_TICKS) : 0; tick > 0; tick--)
    world.draw(frames['prop-tick'], PAGE_WIDTH - 20, y + 20 + tick * 26);
  if (quizTicks > 0) {
    world.draw(frames['perk-pop-quiz'], 36, y);
    font.draw(world, String(Math.ceil(quizTicks / TICKS_PER_SECOND)), 84, y, CLOCK_STYLE);
  }
  if (kit.amountOf('cramming') > 0) world.draw(frames['perk-cramming'], PAGE_WIDTH - 36, y);
  if (arena.isOpen && perks.includes('overtime'))
    world.draw(frames['perk-overtime'], PAGE_WIDTH - 92, y, 1, 1, ringing);
}

/** Only while it would catch a fall. */
function drawRope(world: SpriteBatch, frames: PerkScene['frames'], floorY: number): void {
  for (let x = ROPE_PITCH / 2; x < PAGE_WIDTH; x += ROPE_PITCH)
    world.draw(frames['prop-twist'], x, floorY - 12);
}
