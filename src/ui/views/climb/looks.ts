// A row of presentation for each kind in the climb. The compiler rejects a missing row.
import { WORN_AT } from '../../../../assets/art/climb/items.ts';
import type { Colour } from '../../../../assets/art/palette.ts';
import { CLIMB_SOUNDS } from '../../../../assets/sounds/climb.ts';
import type { Sound } from '../../../engine/host/audio/sound.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { ItemKind, MonsterKind, PlatformKind } from '../../../entities/climb/kinds.ts';
import type { Reel } from '../animation.ts';
import type { ClimbFrame } from './climb-atlas.ts';

interface PlatformLook {
  readonly frame: ClimbFrame;
  /** It is gone after a bounce, and fades away. */
  readonly fades?: boolean;
}

export const PLATFORM_LOOKS: Readonly<Record<PlatformKind, PlatformLook>> = {
  normal: { frame: 'platform-normal' },
  broken: { frame: 'platform-broken' },
  moving: { frame: 'platform-moving' },
  disappearing: { frame: 'platform-disappearing', fades: true },
};

export interface WornLook {
  readonly reel: Reel<ClimbFrame>;
  /** From the hopper's centre, with y down as in the art. */
  readonly at: Vec;
  readonly isBehind: boolean;
  readonly loop: Sound;
  /** The colour of the puffs that it leaves. */
  readonly exhaust?: Colour;
}

interface ItemLook {
  readonly rest: ClimbFrame;
  readonly sound: Sound;
  /** Played once when it is landed on. */
  readonly sprung?: Reel<ClimbFrame>;
  readonly worn?: WornLook;
  /** The hopper turns head over heels. */
  readonly somersault?: boolean;
}

const numbered = <Name extends string, Index extends number>(name: Name, first: Index, ...rest: Index[]) =>
  [first, ...rest].map((index) => `${name}-${index}`) as unknown as Reel<`${Name}-${Index}`>;

export const ITEM_LOOKS: Readonly<Record<ItemKind, ItemLook>> = {
  spring: { rest: 'spring-0', sound: CLIMB_SOUNDS.spring, sprung: numbered('spring', 1, 1, 1, 1, 0, 1) },
  trampoline: {
    rest: 'trampoline-0',
    sound: CLIMB_SOUNDS.trampoline,
    sprung: numbered('trampoline', 1, 2, 2, 0, 1, 2),
    somersault: true,
  },
  'propeller-hat': {
    rest: 'propeller-hat-0',
    sound: CLIMB_SOUNDS.pickup,
    worn: {
      reel: numbered('propeller-hat', 0, 1, 2, 3),
      at: WORN_AT['propeller-hat'],
      isBehind: false,
      loop: CLIMB_SOUNDS.propeller,
    },
  },
  jetpack: {
    rest: 'jetpack',
    sound: CLIMB_SOUNDS.pickup,
    worn: {
      reel: numbered('jetpack', 0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
      at: WORN_AT.jetpack,
      isBehind: true,
      loop: CLIMB_SOUNDS.jet,
      exhaust: 'orange',
    },
  },
};

interface MonsterLook {
  readonly idle: Reel<ClimbFrame>;
  readonly dead: ClimbFrame;
  readonly colour: Colour;
  /** For the game-over screen. */
  readonly epitaph: string;
}

const monster = (kind: MonsterKind, colour: Colour, epitaph: string): MonsterLook => ({
  idle: numbered(kind, 0, 1),
  dead: `${kind}-dead`,
  colour,
  epitaph,
});

export const MONSTER_LOOKS: Readonly<Record<MonsterKind, MonsterLook>> = {
  scribble: monster('scribble', 'violet', 'Scribbled out!'),
  blot: monster('blot', 'green', 'Swallowed by a blot!'),
  snapper: monster('snapper', 'orange', 'Snapped up!'),
  moth: monster('moth', 'pink', 'Eaten by a paper moth!'),
};
