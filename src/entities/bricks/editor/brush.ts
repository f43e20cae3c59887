import type { DropKind, EffectName } from '../../balls/kinds.ts';
import type { BrickSpec, PlacedBrick } from '../levels/level.ts';

/** What stands in one cell. */
export type Filling = Omit<PlacedBrick, 'column' | 'row'>;

/** A drop or effect brush without a name takes the drop or effect away. */
export type Brush =
  | { readonly type: 'brick'; readonly brick: Omit<BrickSpec, 'effect'> }
  | { readonly type: 'drop'; readonly drop?: DropKind }
  | { readonly type: 'effect'; readonly effect?: EffectName }
  | { readonly type: 'eraser' };

export const ERASER: Brush = { type: 'eraser' };

/** Carries a drop or effect that is painted on an empty cell. */
const PLAIN: Filling = { kind: 'normal', health: 1 };

/** The cell after the brush has passed over it. A brush changes its own layer and keeps the others. */
export function brushed(brush: Brush, old: Filling | undefined): Filling | undefined {
  switch (brush.type) {
    case 'brick':
      return tidy({ ...brush.brick, effect: old?.effect, drop: old?.drop });
    case 'drop':
      return (old ?? brush.drop) ? tidy({ ...(old ?? PLAIN), drop: brush.drop }) : undefined;
    case 'effect':
      return (old ?? brush.effect) ? tidy({ ...(old ?? PLAIN), effect: brush.effect }) : undefined;
    case 'eraser':
      return undefined;
  }
}

export const isSameFilling = (a: Filling | undefined, b: Filling | undefined): boolean =>
  (['kind', 'health', 'colour', 'effect', 'drop'] as const).every((part) => a?.[part] === b?.[part]);

/** Leaves out what is unset, and a drop that could never fall. */
const tidy = ({ kind, health, colour, effect, drop }: Filling): Filling => ({
  kind,
  health,
  ...(colour && { colour }),
  ...(effect && { effect }),
  ...(drop && kind !== 'solid' && { drop }),
});
