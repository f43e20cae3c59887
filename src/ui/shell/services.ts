import type { Speaker } from '../../engine/host/audio/speaker.ts';
import type { Environment } from '../../engine/host/environment.ts';
import type { Input } from '../../engine/host/input/input.ts';
import type { Store } from '../../engine/host/store.ts';
import type { Stores } from '../../engine/host/stores.ts';
import type { Stage } from '../../engine/render/stage.ts';
import type { BotSkill } from '../../entities/mode.ts';
import type { Save } from '../../entities/progress/save.ts';
import type { Layout } from '../layout.ts';
import type { Together } from '../online/together.ts';
import type { LanguageSwitch } from './language-switch.ts';
import type { Navigation } from './navigation.ts';
import type { Preferences } from './preferences.ts';
import type { ModeUi } from '../runner/mode-ui.ts';

/** What the shell has to give. A screen names only the parts that it uses, with `Needs`. */
export interface Services {
  readonly nav: Navigation;
  readonly stores: Stores;
  readonly save: Store<Save>;
  readonly preferences: Preferences;
  readonly language: LanguageSwitch;
  readonly environment: Environment;
  readonly input: Input;
  readonly speaker: Speaker;
  readonly stage: Stage;
  /** Its layout changes with the window. */
  readonly display: { readonly layout: Layout };
  /** Undefined for a mode that this release lacks. */
  readonly loadMode: (name: string) => Promise<ModeUi | undefined>;
  /** Where the site names a server. */
  readonly together: Together | undefined;
  /** Whether the address asks for the bot to play. */
  readonly botSkill: BotSkill | undefined;
}

export type Needs<Name extends keyof Services> = Pick<Services, Name>;
