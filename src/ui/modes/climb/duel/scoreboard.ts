import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { PAGE_HEIGHT } from '../../../../engine/sim/units.ts';
import type { DuelEvent } from '../../../../entities/climb/duel/events.ts';
import type { Hopper } from '../../../../entities/climb/hopper.ts';
import { wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawFace, type MatchKit } from './match-kit.ts';

/** Of the top bar, less the pause button. */
const MIDDLE = { x: 240, y: PAGE_HEIGHT - 32 };
/** From the middle. */
const PLACES = { wins: 31, hearts: 121, face: 207 };
const HEART_PITCH = 37;
const WINS_STYLE = { size: 48, tint: TINTS.ink };

/** A hopper's hearts in a row about `x`, in its colour. */
export function drawHearts(
  batch: SpriteBatch,
  { frames, seats }: MatchKit,
  hopper: Hopper,
  x: number,
  y: number,
  size: number,
): void {
  const tint = TINTS[seats[hopper.player]?.colour ?? 'red'];
  for (let heart = 0; heart < hopper.maxHearts; heart++) {
    const at = x + (heart - (hopper.maxHearts - 1) / 2) * HEART_PITCH * size;
    const isLeft = heart < hopper.hearts;
    const scale = size * (isLeft ? 0.9 : 0.65);
    batch.draw(frames['duel-heart'], at, y, scale, scale, 0, isLeft ? 1 : 0.4, isLeft ? tint : TINTS.white);
  }
}

/** The top bar of a match: each player's face, hearts and rounds. */
export class Scoreboard {
  /** By player, in the view's seconds. */
  private readonly hurtAt = [-Infinity, -Infinity];
  private readonly wonAt = [-Infinity, -Infinity];

  constructor(private readonly kit: MatchKit) {}

  react(event: DuelEvent): void {
    if (event.type === 'hurt') this.hurtAt[event.player] = this.kit.moment.seconds;
    if (event.type === 'round-won') this.wonAt[event.player] = this.kit.moment.seconds;
  }

  secondsSinceHurt(player: number): number {
    return this.kit.moment.seconds - (this.hurtAt[player] ?? -Infinity);
  }

  draw(batch: SpriteBatch): void {
    const { kit } = this;
    const { frames, flourishes, match, moment } = kit;
    const { x, y } = MIDDLE;
    for (const [player, seat] of kit.seats.entries()) {
      const side = player === 0 ? -1 : 1;
      const swell = 1 + 0.6 * wobble(moment.seconds - (this.wonAt[player] ?? -Infinity));
      const winsX = x + side * PLACES.wins;
      batch.draw(frames.dot, winsX, y, 2.3 * swell, 2.3 * swell, 0, 1, TINTS[seat.colour]);
      flourishes.font.draw(batch, `${match.winsOf(player)}`, winsX, y, WINS_STYLE);
      const shake = 8 * wobble(this.secondsSinceHurt(player));
      drawHearts(batch, kit, match.climb.hopperOf(player), x + side * PLACES.hearts + shake, y, 1);
      drawFace(batch, kit, seat, x + side * PLACES.face, y - 6, 0.5);
    }
  }
}
