// What the views of a guardian and its attacks need, in Bricks or in Breakthrough.
import type { FIGHT_ART } from '../../../../../../assets/art/breakthrough/fight.ts';
import type { Frames } from '../../../../../engine/render/atlas.ts';
import type { GuardianName } from '../../../../../entities/balls/kinds.ts';
import type { BrickWall } from '../../../../../entities/balls/wall/brick-wall.ts';
import type { Brick } from '../../../../../entities/balls/wall/brick.ts';
import type { BricksFrames } from '../bricks-atlas.ts';
import type { BricksKit } from '../bricks-kit.ts';

export type GuardianFrames = BricksFrames & Frames<keyof typeof FIGHT_ART | 'danger-dash' | 'target'>;

export interface GuardianKit extends BricksKit {
  readonly frames: GuardianFrames;
}

export interface ShownGuardian {
  readonly name: GuardianName;
  readonly health: number;
  readonly fullHealth: number;
  readonly phase: number;
  readonly weakSpot: Brick;
  /** The first is its head. */
  readonly parts: readonly BrickWall[];
}
