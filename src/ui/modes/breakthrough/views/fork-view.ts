import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { Room } from '../../../../entities/breakthrough/kinds.ts';
import type { Fork } from '../../../../entities/breakthrough/notebook/route.ts';
import { wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawSliced } from '../../bricks/views/sliced.ts';
import { t } from '../text.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

/** The signs stand on the last platforms before the choice is made: this far from the middle, and below the fork. */
const SIGN = { aside: 150, below: 220 };
const TITLE = { size: 31, tint: TINTS.ink };
const HELP = { size: 24, tint: TINTS.ink };
const SHOWN_SECONDS = 3;

/** The signs at a fork, in the world. Once a side is taken, its sign is ticked and the other fades. */
export class ForkView {
  private fork: Fork | undefined;
  private sinceChoice = 0;

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
  ) {}

  choose(at: Vec): void {
    this.kit.flourishes.ring(at, TINTS.green, 1.6);
    this.kit.sound.play(BREAKTHROUGH_SOUNDS.room);
  }

  draw(batch: SpriteBatch, seconds: number): void {
    const { arena, fork: ahead } = this.game;
    this.sinceChoice = ahead ? 0 : this.sinceChoice + seconds;
    this.fork = ahead ?? (this.sinceChoice < SHOWN_SECONDS ? this.fork : undefined);
    if (!this.fork) return;
    const { y, left, right } = this.fork;
    const { dash } = this.kit.frames;
    const { pen } = this.kit.paper.lookAt(y);
    const fade = Math.min(1, SHOWN_SECONDS - this.sinceChoice);
    for (let at = y - SIGN.below - 60; at < y; at += 30)
      batch.draw(dash, PAGE_WIDTH / 2, at, 1, 1.3, Math.PI / 2, fade, pen);
    for (const [side, room] of [
      [-1, left],
      [1, right],
    ] as const) {
      const isTaken = !ahead && room === arena;
      const alpha = ahead || isTaken ? fade : 1 - 3 * this.sinceChoice;
      this.drawSign(batch, room.room, PAGE_WIDTH / 2 + side * SIGN.aside, y - SIGN.below, alpha, isTaken);
    }
  }

  private drawSign(
    batch: SpriteBatch,
    room: Room,
    x: number,
    y: number,
    alpha: number,
    isTaken: boolean,
  ): void {
    const { flourishes, frames } = this.kit;
    const size = 1.15 + (isTaken ? 0.3 * wobble(this.sinceChoice) : 0);
    const help = t(`room.${room}.help`);
    batch.draw(frames[`room-${room}`], x, y + 56, size, size, 0, alpha);
    if (isTaken) batch.draw(frames.tick, x + 52, y + 100, size, size, 0, alpha, TINTS.green);
    drawSliced(
      batch,
      frames.slip,
      x,
      y - 68,
      Math.max(150, flourishes.font.widthOf(help, HELP.size) + 30),
      78,
      alpha,
    );
    flourishes.font.draw(batch, t(`room.${room}`), x, y - 54, TITLE, alpha);
    flourishes.font.draw(batch, help, x, y - 83, HELP, alpha);
  }
}
