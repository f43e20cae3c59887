import type { Needs } from '../../shell/services.ts';
import type { Together } from '../together.ts';

export type OnlineNeeds = Needs<'nav' | 'stores' | 'environment' | 'preferences' | 'speaker' | 'loadMode'> & {
  readonly together: Together;
};
