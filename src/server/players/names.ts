import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { tidyName } from '../../entities/online/names.ts';
import { Failure } from '../failure.ts';

const RUDE = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const isRude = (name: string): boolean =>
  RUDE.hasMatch(name.replace(/\p{Default_Ignorable_Code_Point}/gu, ''));

/** For a name that is being chosen. */
export function decent(name: string): string {
  if (isRude(name)) throw new Failure('rude-name', 'That name is not allowed here.');
  return name;
}

/** For a name that comes inside a replay or a level, which is welcome without it. */
export const showableName = (name: string): string => (isRude(name) ? '' : tidyName(name));
