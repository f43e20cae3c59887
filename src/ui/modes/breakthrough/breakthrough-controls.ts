import { ICONS } from '../../../../assets/art/interface.ts';
import type { Command } from '../../../engine/sim/command.ts';
import type { BreakthroughGame } from '../../../entities/breakthrough/breakthrough-game.ts';
import type { Layout } from '../../layout.ts';
import type { PlayerControls } from '../../runner/player-controls.ts';
import type { RunInput } from '../../runner/run-input.ts';
import type { PadButton } from '../../runner/touch-pad.ts';
import { ClimbControls } from '../climb/climb-controls.ts';
import { Flick } from './flick.ts';
import type { BreakthroughView } from './views/breakthrough-view.ts';
import { box } from '../../../engine/render/box.ts';

const RIGHT_BUTTON = 2;
/** Of a thumb button's size, and in CSS pixels: so it fits between the arrows and the dive on a narrow phone. */
const FIRE_SHARE = 0.7;
const FIRE_GAP = 4;

/** A climb's controls, and the dive. An arena's balls serve themselves, so there whatever would shoot dives instead. */
export class BreakthroughControls implements PlayerControls {
  private readonly climb: ClimbControls;
  private readonly flick = new Flick();
  private wantsDive = false;

  constructor(
    private readonly input: RunInput,
    private readonly game: BreakthroughGame,
    view: BreakthroughView,
  ) {
    this.climb = new ClimbControls(input, game.climb, view.climb, () => !this.isInArena, view);
    input.dragged.listen(({ by }) => this.flick.drag(by));
    input.tapped.listen(() => (this.wantsDive ||= this.isInArena));
    input.clicked.listen((button) => (this.wantsDive ||= this.isInArena || button === RIGHT_BUTTON));
  }

  padButtons(layout: Layout): PadButton[] {
    const buttons = this.climb.padButtons(layout);
    if (!this.game.rules.dive) return buttons;
    // The dive is needed far more than a shot, so it gets the corner, and a smaller fire button lies beside it.
    const { rightInner, rightOuter } = layout.thumbs;
    const side = rightInner.width * FIRE_SHARE;
    const x =
      rightInner.x < rightOuter.x
        ? rightOuter.x - side - FIRE_GAP
        : rightOuter.x + rightOuter.width + FIRE_GAP;
    const place = box(x, rightInner.y + (rightInner.height - side) / 2, side, side);
    return [
      ...buttons.map((button) => (button.name === 'fire' ? { ...button, place } : button)),
      { name: 'use', icon: ICONS['touch-dive'], place: rightOuter },
    ];
  }

  hidesButton(name: string): boolean {
    return this.climb.hidesButton(name);
  }

  commands(): Command[] {
    const { input } = this;
    const [command] = this.climb.commands();
    const isFlicked = this.flick.next();
    const use =
      this.wantsDive || isFlicked || input.wasPressed('use') || (this.isInArena && input.wasPressed('fire'));
    this.wantsDive = false;
    return [this.game.rules.dive ? { ...command, use } : { ...command }];
  }

  draw(): void {
    this.climb.draw();
  }

  private get isInArena(): boolean {
    return this.game.arena.phase !== 'ahead';
  }
}
