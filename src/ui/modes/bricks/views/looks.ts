import { TOKEN_OF } from '../../../../../assets/art/bricks/drops.ts';
import { EFFECT_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import type { Sound } from '../../../../engine/host/audio/sound.ts';
import { EFFECT_NAMES, type EffectName } from '../../../../entities/balls/kinds.ts';
import { t } from '../../../text/effects.ts';

export interface EffectLook {
  readonly icon: `drop-${EffectName}`;
  /** The icon without its token, for a brick. */
  readonly sign: `sign-${EffectName}`;
  readonly sound: Sound;
  readonly isBad: boolean;
}

const lookOf = (name: EffectName): EffectLook => ({
  icon: `drop-${name}`,
  sign: `sign-${name}`,
  sound: EFFECT_SOUNDS[name],
  isBad: TOKEN_OF[name] === 'bad',
});

export const EFFECT_LOOKS = Object.fromEntries(EFFECT_NAMES.map((name) => [name, lookOf(name)])) as Readonly<
  Record<EffectName, EffectLook>
>;

export const effectTitle = (name: EffectName): string => t(name);
