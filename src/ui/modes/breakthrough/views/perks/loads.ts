// What balls carry. It is drawn under them, so that each is still the same dark dot.
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import type { Ball } from '../../../../../entities/balls/ball.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { drawnX, drawnY, partyTint, type PerkScene } from './perk-scene.ts';

/** A magnet's pull and a heavy ball's studs are shown on so few balls only, or they would bury the page. */
const FEW_BALLS = 6;

export function drawLoads(world: SpriteBatch, scene: PerkScene): void {
  const { game, frames, blend, hopper } = scene;
  const { balls, perks, arena } = game;
  const isPulling = perks.includes('ball-magnet') && balls.length <= FEW_BALLS;
  const [isHeavy, isDrilling] = [perks.includes('heavy-ball'), perks.includes('piercing-header')];
  for (const ball of balls) {
    const [x, y] = [drawnX(ball, blend), drawnY(ball, blend)];
    const { direction, variant } = ball;
    if (isPulling && direction.y < 0 && y < arena.barrier.bottom && y > hopper.y) {
      const angle = Math.atan2(hopper.y - y, hopper.x - x);
      for (const ahead of [28, 48, 68]) {
        const [dashX, dashY] = [x + ahead * Math.cos(angle), y + ahead * Math.sin(angle)];
        world.draw(frames.dash, dashX, dashY, 0.6, 1, angle, 1 - ahead / 100, TINTS.green);
      }
    }
    drawEffects(world, scene, ball, x, y);
    if (isDrilling && (variant === 'header' || variant === 'smash'))
      world.draw(frames['ball-piercing'], x, y, 1.5, 1.4, Math.atan2(direction.y, direction.x));
    if (isHeavy && balls.length <= FEW_BALLS) world.draw(frames['prop-mace'], x, y, 1, 1, scene.clock * 5);
  }
}

function drawEffects(
  world: SpriteBatch,
  { frames, clock }: PerkScene,
  ball: Ball,
  x: number,
  y: number,
): void {
  const { direction } = ball;
  for (const { effect, amount } of ball.effects.running) {
    const { name } = effect;
    if (name === 'fountain-pen') world.draw(frames['splat-1'], x, y, 0.95, 0.95, clock * 5, 1, TINTS.violet);
    else if (name === 'confetti') world.draw(frames.dot, x, y, 1.6, 1.6, 0, 1, partyTint(ball.id));
    else if (name === 'hole-punch') world.draw(frames.ring, x, y, 0.75, 0.75, clock * 20, 1, TINTS.violet);
    else if (name === 'glitter')
      world.draw(
        frames.star,
        x - direction.x * 26,
        y - direction.y * 26,
        0.7,
        0.7,
        clock * 12,
        1,
        TINTS.pink,
      );
    else if (name === 'sharpener' && amount > 0) {
      const scale = 0.75 + 0.2 * amount;
      world.draw(frames['prop-blade'], x, y, scale, scale, clock * 14);
    } else if (name === 'scissors') {
      const angle = Math.atan2(-direction.x, direction.y);
      world.draw(frames['perk-scissors'], x + direction.x * 12, y + direction.y * 12, 1, 1, angle);
    }
  }
}
