import { duelistsArt } from '../../../../../assets/art/climb/index.ts';
import { DUEL_ART } from '../../../../../assets/art/duel/index.ts';
import type { Frames } from '../../../../engine/render/atlas.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Opponent } from '../../../../entities/climb/duel/kinds.ts';
import type { Match } from '../../../../entities/climb/duel/match.ts';
import { dressedAtlas, type ClimbFrames } from '../views/climb-atlas.ts';
import type { ClimbKit } from '../views/climb-kit.ts';
import { seatsOf, type Seat, type Seats } from './seats.ts';

type DuelFrame = keyof typeof DUEL_ART;

/** What the parts of a match's view share, for one round. */
export interface MatchKit extends ClimbKit {
  readonly frames: ClimbFrames & Frames<DuelFrame>;
  readonly match: Match;
  readonly seats: Seats;
}

/** For this round's world and the next. */
const BAY_COUNT = 2;

const atlases: Partial<Record<Opponent, ReturnType<typeof dressedAtlas<DuelFrame>>>> = {};

/** The second hopper wears the opponent's costume. */
export const matchAtlas = (opponent: Opponent) =>
  (atlases[opponent] ??= dressedAtlas(DUEL_ART, duelistsArt(seatsOf(opponent)[1].costume), BAY_COUNT))();

const FACE = ['hopper-rise', 'hopper-pupils', 'hopper-face', 'hopper-hat'] as const;

/** A seat's hopper, looking toward the middle of the page. */
export function drawFace(
  batch: SpriteBatch,
  { frames, seats }: MatchKit,
  seat: Seat,
  x: number,
  y: number,
  size: number,
): void {
  for (const part of FACE)
    batch.draw(frames[`${seat.skin}${part}`], x, y, seat === seats[0] ? size : -size, size);
}
