import type { Command } from '../../../engine/sim/command.ts';
import type { BreakthroughGame } from '../../../entities/breakthrough/breakthrough-game.ts';
import type { App } from '../../shell/app.ts';
import { perkMenu } from './perk-menu.ts';
import type { BreakthroughView } from './views/breakthrough-view.ts';
import { ClimbControls } from '../climb/climb-controls.ts';
import type { RunInput } from '../../runner/run-input.ts';

/** A climb's controls, and the choice of a perk. */
export class BreakthroughControls extends ClimbControls {
  private choice: number | undefined;

  constructor(
    app: App,
    input: RunInput,
    private readonly run: BreakthroughGame,
    view: BreakthroughView,
    private readonly pause: () => void,
  ) {
    super(app, input, run.climb, view.climb);
  }

  /** An arena's balls serve themselves. */
  protected override get canShoot(): boolean {
    return this.run.arena.phase === 'ahead';
  }

  override commands(): Command[] {
    if (this.run.state !== 'choosing') return super.commands();
    const { choice } = this;
    this.choice = undefined;
    if (choice === undefined && !this.app.menus.current) this.ask();
    return [{ choose: choice }];
  }

  private ask(): void {
    const { menus } = this.app;
    const offer = {
      game: this.run,
      choose: (index: number) => {
        this.choice = index;
        menus.close();
      },
      // It is asked again when the run resumes.
      pause: () => {
        menus.close();
        this.pause();
      },
    };
    menus.open(() => perkMenu(offer));
  }
}
