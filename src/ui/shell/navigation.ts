// Where the player can be, and how a screen leads elsewhere.
import type { Replay, RunSpec } from '../../engine/replay/replay.ts';
import type { Level } from '../../entities/bricks/levels/level.ts';
import type { RunRequest } from '../../entities/progress/run-plan.ts';
import type { LiveRun } from '../runner/mode-ui.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import type { RunAddress } from './address.ts';
import type { PageScene } from './scene.ts';
import type { WidgetsPicture } from '../widgets/widgets-picture.ts';

/** A replay, or its text. Version 1 of the text does not say whether the run was slow, so the shelf does. */
export type ReplaySource = Replay | { readonly text: string; readonly isSlow?: boolean };

/** Those of playing together. */
export type OnlineRoute =
  | { readonly to: 'together' | 'clubs' | 'rooms' }
  | { readonly to: 'boards'; readonly club?: string }
  // An invitation joins its club, and leads on to it.
  | { readonly to: 'club' | 'invitation' | 'members' | 'projector' | 'room'; readonly code: string }
  | { readonly to: 'short'; readonly id: string };

export type Route =
  | OnlineRoute
  | { readonly to: 'start'; readonly notice?: string }
  | { readonly to: 'daily' | 'calendar' | 'missions' | 'records' | 'replays' | 'notebook' | 'collection' }
  // `article` is the one to try on first.
  | { readonly to: 'star-shop'; readonly article?: string }
  | { readonly to: 'settings' | 'steering' | 'keys' | 'saves' | 'language' }
  | { readonly to: 'duel' }
  // Each of these four leads to a run.
  | { readonly to: 'run'; readonly request: RunRequest }
  | { readonly to: 'address'; readonly address: RunAddress }
  | { readonly to: 'resume'; readonly next?: RunRequest }
  | { readonly to: 'race'; readonly replay: ReplaySource }
  | { readonly to: 'challenge'; readonly replay: ReplaySource; readonly isOwn?: boolean }
  | {
      readonly to: 'share';
      readonly replay: ReplaySource;
      readonly isOwn?: boolean;
      readonly picture?: WidgetsPicture;
    }
  | { readonly to: 'watch'; readonly replay: Replay }
  | { readonly to: 'link'; readonly fragment: string }
  | { readonly to: 'paste' }
  | { readonly to: 'pasted'; readonly text: string }
  // A file that shows no sign of what it is gets the reader that is `expected`, or else that of levels.
  | { readonly to: 'file'; readonly file: File; readonly expected?: 'backup' | 'replay' }
  // `index` is the level whose page to show, from 0.
  | { readonly to: 'levels'; readonly index?: number }
  | { readonly to: 'set'; readonly id: string; readonly index?: number }
  | { readonly to: 'library' }
  | {
      readonly to: 'editor';
      readonly start?: { readonly levels: readonly Level[]; readonly name?: string; readonly id?: string };
      readonly picture?: File;
    };

export interface Screen {
  /** Asked again at each `refresh`. A menu with another name slides in. */
  readonly menu: () => Menu | undefined;
  /** Without one, it lies over the scene of the screen beneath. */
  readonly scene?: PageScene;
  /** Whose keys and records the desk shows. Those of the screen beneath by default. */
  readonly topic?: Pick<RunSpec, 'mode'> & Partial<RunSpec>;
  /** The run that the desk has notes on. */
  readonly run?: LiveRun;
  /** What a reload opens in its place: its own route by default, and nothing if this gives none. */
  remembered?(): Route | undefined;
  /** Is offered the browser's Back, and returns whether it took it. */
  takeBack?(): boolean;
  /** Stops any play, until the player resumes it. */
  pause?(): void;
  /** Another screen has opened over it. */
  covered?(): void;
  dispose?(): void;
}

/** What a route comes to once its code has loaded: a screen to make, another route, a dialog or nothing. */
export type Opening = (() => Screen) | Route | { readonly dialog: () => Menu } | undefined;

/** The screens are a stack, which the browser's history mirrors. */
export interface Navigation {
  readonly top: Screen;
  /** The menu on show. */
  readonly menu: Menu | undefined;
  /** Opens a screen on top. If one of its kind is in the stack already, it takes that one's place. */
  readonly go: (route: Route) => void;
  /** `go`, in place of the top screen. */
  readonly replace: (route: Route) => void;
  readonly back: () => void;
  /** Goes back until the top screen `isThere`, or is the start screen. */
  readonly backTo: (isThere: (screen: Screen, route?: Route) => boolean) => void;
  /** Opens a dialog: a menu that Back closes and a reload forgets. */
  readonly open: (describe: () => Menu) => void;
  /** `open`, in place of the top screen. */
  readonly swap: (describe: () => Menu) => void;
  /** `back`, which lets a screen that is on its way still arrive. */
  readonly dismiss: () => void;
  /** Draws the top screen's menu again, after a change to what it shows. */
  readonly refresh: () => void;
}

/** A screen that a reload forgets. */
export const transient = (menu: () => Menu): Screen => ({ menu, remembered: () => undefined });
