import type { Command } from '../../../engine/sim/command.ts';
import type { BreakthroughGame } from '../../../entities/breakthrough/breakthrough-game.ts';
import type { RunInput } from '../../runner/run-input.ts';
import { ClimbControls } from '../climb/climb-controls.ts';
import type { BreakthroughView } from './views/breakthrough-view.ts';

/** A climb's controls. An arena's balls serve themselves, so there whatever would shoot dives instead. */
export class BreakthroughControls extends ClimbControls {
  private readonly isInArena: () => boolean;

  constructor(input: RunInput, game: BreakthroughGame, view: BreakthroughView) {
    const isInArena = (): boolean => game.arena.phase !== 'ahead';
    const canDive = game.rules.dive !== undefined;
    super(input, game.climb, view.climb, { canShoot: () => !isInArena(), canDive, hints: view });
    this.isInArena = isInArena;
    input.tapped.listen(() => this.diveInArena());
    input.clicked.listen(() => this.diveInArena());
  }

  override commands(): Command[] {
    if (this.input.wasPressed('fire')) this.diveInArena();
    return super.commands();
  }

  private diveInArena(): void {
    if (this.isInArena()) this.dive();
  }
}
