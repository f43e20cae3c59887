import { Entity } from '../../engine/sim/entity.ts';

export class Star extends Entity {
  readonly kind = 'star';
  readonly variant = 'normal';
}
