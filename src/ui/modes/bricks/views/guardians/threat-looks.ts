import type { ATTACK_ART } from '../../../../../../assets/art/breakthrough/attacks.ts';
import { ATTACK_SOUNDS } from '../../../../../../assets/sounds/breakthrough.ts';
import type { Sound } from '../../../../../engine/host/audio/sound.ts';
import type { Hazard } from '../../../../../entities/balls/hazard.ts';
import type { AttackName } from '../../../../../entities/balls/kinds.ts';
import type { Brick } from '../../../../../entities/balls/wall/brick.ts';

type FrameName = keyof typeof ATTACK_ART;

interface Look {
  readonly sound: Sound;
  /** Page pixels that its launch shakes the page by. */
  readonly shake?: number;
}

/** Its warning is the path that it will fly. */
export interface MissileLook extends Look {
  readonly shape: 'missile';
  readonly frame: FrameName;
  /** The width of its body in that frame. */
  readonly girth: number;
  /** Radians a second, or 'heading' to point where it goes. By default it only rocks. */
  readonly spin?: number | 'heading';
  readonly rebounds?: boolean;
  /** The rest of its path stays on show as it flies, since it is small and quick. */
  readonly keepsPath?: boolean;
  /** What it becomes once it has stopped. */
  readonly landed?: FrameName;
}

/** It fills its box, which is its warning. A tall one hangs from the guardian, and a wide one comes from the side. */
export interface LimbLook extends Look {
  readonly shape: 'limb';
  readonly link: FrameName;
  readonly tip?: FrameName;
  readonly girth: number;
}

/** Each of these is drawn in a way of its own. */
interface SpecialLook extends Look {
  readonly shape: 'shell' | 'snip' | 'shield';
}

/** The share of its warning after which the snail's shell leaves its back. */
export const SHELL_LEAPS_AT = 0.75;

const { hum, plop, rumble, slam, snip, squeak, whizz, zap } = ATTACK_SOUNDS;

export const THREAT_LOOKS: Readonly<Record<AttackName, MissileLook | LimbLook | SpecialLook>> = {
  drip: { shape: 'missile', frame: 'drip', girth: 24, sound: plop },
  dart: { shape: 'missile', frame: 'dart', girth: 17, spin: 'heading', keepsPath: true, sound: whizz },
  hatchling: { shape: 'missile', frame: 'hatchling', girth: 46, sound: squeak },
  shield: { shape: 'shield', sound: hum },
  snip: { shape: 'snip', sound: snip, shake: 4 },
  bubble: { shape: 'missile', frame: 'crab-bubble', girth: 42, rebounds: true, sound: plop },
  slime: { shape: 'missile', frame: 'slime', girth: 38, landed: 'puddle', sound: plop },
  shell: { shape: 'shell', sound: rumble, shake: 5 },
  spit: { shape: 'missile', frame: 'blot', girth: 30, sound: plop },
  tail: { shape: 'limb', link: 'tail-link', tip: 'tail', girth: 44, sound: slam, shake: 6 },
  feather: { shape: 'missile', frame: 'feather', girth: 24, sound: whizz },
  glare: { shape: 'limb', link: 'glare-link', girth: 56, sound: zap },
  stinger: { shape: 'limb', link: 'sting-link', tip: 'sting', girth: 22, sound: zap },
  spark: { shape: 'missile', frame: 'spark', girth: 26, rebounds: true, sound: zap },
  tentacle: { shape: 'limb', link: 'tentacle-link', tip: 'tentacle', girth: 100, sound: slam, shake: 12 },
  squirt: { shape: 'missile', frame: 'drip', girth: 26, spin: 'heading', sound: plop },
};

/** How near `source` is to launching an attack, from 0 to 1. */
export const windUpOf = (source: Brick, threats: readonly Hazard[]): number =>
  threats.find((threat) => threat.source === source && !threat.isLaunched)?.warning ?? 0;
