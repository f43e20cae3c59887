// What a mode gives the runner, so that it can be shown, steered and ended.
import type { Colour } from '../../../assets/art/palette.ts';
import type { SoundOutput } from '../../engine/host/audio/speaker.ts';
import type { Stores } from '../../engine/host/stores.ts';
import type { Atlas } from '../../engine/render/atlas.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import type { Stage } from '../../engine/render/stage.ts';
import type { ModeData } from '../../engine/replay/replay.ts';
import type { Command } from '../../engine/sim/command.ts';
import type { Game, GameEvent } from '../../engine/sim/game.ts';
import type { ModeRules, RulesChoice } from '../../entities/mode.ts';
import type { RunPlan, RunRequest } from '../../entities/progress/run-plan.ts';
import type { Save } from '../../entities/progress/save.ts';
import type { Navigation } from '../shell/navigation.ts';
import type { CommonFrame } from '../views/common-atlas.ts';
import type { GameView, Ghost } from '../views/game-view.ts';
import type { Content } from '../widgets/layout/blocks.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import type { Exit } from '../widgets/widgets.ts';
import type { EndedRun } from './ended-run.ts';
import type { Ending } from './game-over-menu.ts';
import type { PlayerControls } from './player-controls.ts';
import type { RunInput } from './run-input.ts';
import type { Session } from './session.ts';

/** Another player's score. */
export interface Rival {
  readonly name: string;
  readonly score: number;
}

export interface ViewContext<Played extends Game> {
  readonly stage: Stage;
  readonly sound: SoundOutput;
  readonly save: Save;
  /** Missing while a replay is watched. */
  readonly plan?: RunPlan;
  readonly ghost?: Ghost<Played>;
  /** The next to beat on the boards, best first. */
  readonly rivals?: readonly Rival[];
}

/** A game on the page. */
export interface Scenery {
  readonly atlas: Atlas<CommonFrame>;
  readonly view: GameView<GameEvent>;
  /** For a view that fills the top bar itself. */
  readonly hidesScore?: boolean;
  controls(input: RunInput): PlayerControls;
}

/** How a menu that the game waits for answers it. */
export interface Prompt {
  readonly save: Save;
  readonly send: (command: Command) => void;
  readonly pause: () => void;
}

/** Something that a run has picked up and keeps. */
export interface Held {
  readonly art: Drawing;
  readonly title: string;
  readonly help: string;
}

/** Something that a run can reach, and how far it has got. */
export interface Aim {
  readonly art: Drawing;
  readonly text: string;
  /** Beside its bar. */
  readonly count: string;
  /** From 0 to 1. */
  readonly share: number;
  readonly colour: Colour;
}

export interface LiveRun {
  readonly ui: ModeUi;
  readonly session: Session;
}

export interface ModeUi<Played extends Game = Game> {
  readonly rules: ModeRules<Played>;
  /** For a game in which nothing costs a heart. */
  readonly hidesHearts?: boolean;
  /** Whether its score is a height climbed. */
  readonly isClimb?: boolean;
  scenery(game: Played, context: ViewContext<Played>): Scenery;
  /** The menu to show while the game's state is 'choosing'. */
  prompt?(game: Played, prompt: Prompt): Menu;
  resultMenu(ended: EndedRun<Played>): Menu;
  /** What ended a run, for a result screen that is not the mode's own. */
  ending?(game: Played): Ending;
  /** The run that follows one that has ended: the next level, or the next round. */
  next?(session: Session<Played>, stores: Stores): RunRequest | undefined;
  /** Where leaving a run leads. The start screen by default. */
  exit?(plan: RunPlan, nav: Navigation): Exit | undefined;
  /** Whether the run may not be started again. */
  isOneTry?(plan: RunPlan): boolean;
  /** Is told once that a run has ended, or has been left. */
  closed?(session: Session<Played>): void;
  /** The pause menu's line, in place of the score. */
  status?(session: Session<Played>): string;
  /** What the pause menu shows of the game. */
  pauseExtras?(game: Played, nav: Navigation): Content;
  /** For the desk: what the run holds, the latest first. */
  build?(game: Played): Held[];
  /** For the desk: what to reach next, where that is not a top score. */
  mark?(session: Session<Played>, save: Save): Aim | undefined;
  /** Where a run that an address asks for begins. A string says why `level` is refused. */
  startFor?(
    address: { readonly level?: number; readonly seed?: number; readonly rules: RulesChoice },
    save: Save,
  ): ModeData | string | undefined;
  /** The oldest rules that can play such a start. A seeded address that names none gets them. */
  leastRules?(start: ModeData): number;
}
