// A row of presentation for each kind in the climb. The compiler rejects a missing row.
import { WORN_AT } from '../../../../../assets/art/climb/items.ts';
import type { Colour } from '../../../../../assets/art/palette.ts';
import { CLIMB_SOUNDS } from '../../../../../assets/sounds/climb.ts';
import type { Sound } from '../../../../engine/host/audio/sound.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type {
  CommonMonsterKind,
  CommonPlatformKind,
  HazardKind,
  ItemKind,
} from '../../../../entities/climb/kinds.ts';
import type { Reel } from '../../../views/animation.ts';
import { t } from '../text.ts';
import type { ClimbFrame } from './climb-atlas.ts';

/** How what is left of a thing drops off the page. */
export const FALLING = { gravity: 2200, seconds: 1.2, fade: 0.2 };

export interface PlatformLook<Name = ClimbFrame> {
  readonly frame: Name;
  /** Played in place of `frame`, at 8 frames a second. */
  readonly reel?: Reel<Name>;
  /** It is gone after a bounce, and fades away. */
  readonly fades?: boolean;
  /** In the last second of its fuse. */
  readonly hot?: Name;
  /** While it is off. Without one, it is see-through. */
  readonly off?: Name;
  /** What it breaks into, left and right, each drawn about its own centre. */
  readonly halves?: readonly [Name, Name];
  /** Of its scraps, as it breaks or bursts. */
  readonly colour?: Colour;
  /** Heard at a landing, with the jump. */
  readonly sound?: Sound;
  /** It has no motion lines. */
  readonly hidesWake?: boolean;
}

export const PLATFORM_LOOKS: Readonly<Record<CommonPlatformKind, PlatformLook>> = {
  normal: { frame: 'platform-normal' },
  broken: { frame: 'platform-broken', halves: ['platform-broken-left', 'platform-broken-right'] },
  moving: { frame: 'platform-moving' },
  disappearing: { frame: 'platform-disappearing', fades: true },
  vertical: { frame: 'platform-vertical' },
  countdown: { frame: 'platform-countdown', hot: 'platform-countdown-hot' },
  thorn: { frame: 'platform-thorn' },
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
  /** Written where it is picked up, if what it does is not plain at once. */
  readonly cheer?: () => string;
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
  rocket: {
    rest: 'rocket',
    sound: CLIMB_SOUNDS.pickup,
    worn: {
      reel: numbered('rocket', 0, 1, 2),
      at: WORN_AT.rocket,
      isBehind: true,
      loop: CLIMB_SOUNDS.rocket,
      exhaust: 'white',
    },
  },
  comet: { rest: 'big-star', sound: CLIMB_SOUNDS.pickup },
  shield: { rest: 'shield', sound: CLIMB_SOUNDS.shield, cheer: () => t('cheer.shield') },
  'spring-shoes': { rest: 'spring-shoes', sound: CLIMB_SOUNDS.boing, cheer: () => t('cheer.spring-shoes') },
  heart: { rest: 'heart', sound: CLIMB_SOUNDS.heart, cheer: () => t('cheer.heart') },
};

export interface DangerLook<Name = ClimbFrame> {
  /** The first is also its picture in a warning pin and on the result. */
  readonly idle: Reel<Name>;
  /** These loop through that part of its act. By default it keeps to `idle`. */
  readonly winding?: Reel<Name>;
  readonly acting?: Reel<Name>;
  readonly resting?: Reel<Name>;
  readonly dead?: Name;
  /** It is drawn under the platforms, as suits a large boss whose body does no harm. */
  readonly isBehind?: boolean;
  /** Its wind-up draws no dashes to its target. */
  readonly hidesAim?: boolean;
  /** In place of the usual sounds of a wind-up and an act. */
  readonly sounds?: { readonly winding?: Sound; readonly acting?: Sound };
  readonly colour: Colour;
  /** Heard before it is seen. */
  readonly call: Sound;
  /** Radians a second. */
  readonly spin?: number;
  /** Its art has a front, on the left. */
  readonly facesLeft?: boolean;
  /** How it takes a hopper that it has caught: the sound, and the turns that the hopper makes on its way in. */
  readonly capture?: { readonly sound: Sound; readonly turns: number };
}

const monster = (kind: CommonMonsterKind, colour: Colour): DangerLook => ({
  idle: numbered(kind, 0, 1),
  dead: `${kind}-dead`,
  colour,
  call: CLIMB_SOUNDS.growl,
});

export type DangerKind = CommonMonsterKind | HazardKind | 'thorn' | 'ink';

export const DANGER_LOOKS: Readonly<Record<DangerKind, DangerLook>> = {
  scribble: monster('scribble', 'violet'),
  blot: monster('blot', 'green'),
  snapper: { ...monster('snapper', 'orange'), facesLeft: true },
  moth: monster('moth', 'pink'),
  thorn: {
    idle: ['platform-thorn'],
    colour: 'red',
    call: CLIMB_SOUNDS.bristle,
  },
  ink: { idle: ['sunk'], colour: 'ink', call: CLIMB_SOUNDS.rumble },
  'black-hole': {
    idle: ['black-hole'],
    colour: 'violet',
    call: CLIMB_SOUNDS.rumble,
    spin: 1.6,
    capture: { sound: CLIMB_SOUNDS.swallow, turns: 2 },
  },
  ufo: {
    idle: numbered('ufo', 0, 1),
    dead: 'ufo-dead',
    colour: 'green',
    call: CLIMB_SOUNDS.warble,
    capture: { sound: CLIMB_SOUNDS.abduct, turns: 0.1 },
  },
};

export const isDangerKind = (cause: string): cause is DangerKind => cause in DANGER_LOOKS;

export const MONSTER_LOOKS: Readonly<Record<CommonMonsterKind, DangerLook>> = DANGER_LOOKS;
