import type { SpriteFont } from '../../../../../engine/render/sprite-font.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import type { Entity } from '../../../../../engine/sim/entity.ts';
import type { BreakthroughGame } from '../../../../../entities/breakthrough/breakthrough-game.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { BreakthroughFrames } from '../breakthrough-kit.ts';

/** What the parts of the perks' layer need to draw a frame. */
export interface PerkScene {
  readonly game: BreakthroughGame;
  readonly frames: BreakthroughFrames;
  readonly font: SpriteFont;
  /** Where it is drawn. */
  readonly hopper: { x: number; y: number };
  blend: number;
  /** In seconds. */
  clock: number;
}

/** None is red, which is kept for what hurts. */
const PARTY_TINTS = [TINTS.green, TINTS.pink, TINTS.blue, TINTS.orange, TINTS.violet];

export const partyTint = (index: number): number => PARTY_TINTS[index % PARTY_TINTS.length] ?? TINTS.blue;

export const drawnX = ({ previousX, x }: Entity, blend: number): number => lerp(previousX, x, blend);
export const drawnY = ({ previousY, y }: Entity, blend: number): number => lerp(previousY, y, blend);
