import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from '../../../../entities/breakthrough/events.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { Blasts } from '../../bricks/views/blasts.ts';
import { BetView } from './bet-view.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';
import { DiveView } from './dive-view.ts';
import { FightingBricksView } from './fighting-bricks-view.ts';
import { ForkView } from './fork-view.ts';
import { StarsView } from '../../bricks/views/stars-view.ts';
import { ThreatsView } from '../../bricks/views/guardians/threats-view.ts';

const CONFETTI = [TINTS.pink, TINTS.green, TINTS.blue, TINTS.yellow, TINTS.violet];

/** Stars, the dive, attacks, the bet and forks. Under rules that have none of them, it draws nothing. */
export class LoopView {
  private readonly parts;

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
    blasts: Blasts,
  ) {
    this.parts = {
      stars: new StarsView(kit),
      dive: new DiveView(kit, game, blasts),
      threats: new ThreatsView(kit, () => ({ all: game.threats.all, floorY: game.arena.floorY })),
      bricks: new FightingBricksView(kit),
      bet: new BetView(kit, game),
      fork: new ForkView(kit, game),
    };
  }

  react(event: BreakthroughEvent): void {
    const { flourishes, jolt, sound } = this.kit;
    const { dive, fork, stars, threats } = this.parts;
    dive.react(event);
    threats.react(event);
    switch (event.type) {
      case 'star-caught':
        stars.catch(event);
        break;
      case 'room-chosen':
        fork.choose(event);
        break;
      case 'full-marks':
        this.throwConfetti(9);
        jolt.strike(6, 120);
        sound.play(BREAKTHROUGH_SOUNDS.fullMarks);
        break;
      case 'wall-cleared':
        if (event.number !== this.game.rules.notebook?.walls) break;
        this.throwConfetti(21);
        sound.play(BREAKTHROUGH_SOUNDS.won);
        break;
      case 'fused':
        flourishes.ring(event, TINTS.violet, 2.4);
        flourishes.scraps(event, TINTS.violet, 18);
        sound.play(BREAKTHROUGH_SOUNDS.fused);
        break;
      case 'bought':
        sound.play(BREAKTHROUGH_SOUNDS.bought);
        break;
      default:
    }
  }

  /** Stars go here, so that they hide no brick's number. */
  drawUnderBarrier(world: SpriteBatch, blend: number, seconds: number): void {
    const { bet, fork, stars, threats } = this.parts;
    fork.draw(world, seconds);
    bet.draw(world, seconds);
    stars.draw(world, this.game.stars, blend, seconds);
    threats.drawRoots(world, blend);
  }

  drawOverBarrier(world: SpriteBatch, blend: number, seconds: number): void {
    const { bricks, threats } = this.game;
    if (this.game.rules.attackers) this.parts.bricks.draw(world, bricks, threats.all, blend, seconds);
  }

  drawOverFlourishes(world: SpriteBatch, blend: number, seconds: number): void {
    this.parts.dive.draw(world, blend, seconds);
    this.parts.threats.draw(world, blend, seconds);
  }

  drawOverBalls(world: SpriteBatch, blend: number): void {
    this.parts.threats.drawMissiles(world, blend);
  }

  drawOverInk(front: SpriteBatch, cameraY: number, blend: number): void {
    const { previousY, y } = this.game.ink;
    this.parts.bet.drawTerms(front, cameraY, lerp(previousY, y, blend));
  }

  /** From both sides of the page: `count` scraps of each colour on each. */
  private throwConfetti(count: number): void {
    const { flourishes, frames } = this.kit;
    const y = this.game.hopper.y;
    const sides: Vec[] = [
      { x: 50, y },
      { x: PAGE_WIDTH - 50, y },
    ];
    for (const at of sides)
      for (const tint of CONFETTI) {
        const style = { tint, scale: 1.4, velocityY: 900, gravity: 700, drag: 2, seconds: 1.8 };
        flourishes.burst(frames['scrap-0'], at, count, 620, style);
      }
  }
}
