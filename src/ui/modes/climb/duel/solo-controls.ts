import { throwButton } from '../../../../../assets/art/duel/index.ts';
import { ICONS } from '../../../../../assets/art/interface.ts';
import { PALETTE } from '../../../../../assets/art/palette.ts';
import type { Command } from '../../../../engine/sim/command.ts';
import type { CommandSource } from '../../../../engine/sim/game.ts';
import type { Match } from '../../../../entities/climb/duel/match.ts';
import type { Layout } from '../../../layout.ts';
import type { PlayerControls } from '../../../runner/player-controls.ts';
import type { RunInput } from '../../../runner/run-input.ts';
import { HopperSteering } from '../../../runner/steering.ts';
import type { PadButton } from '../../../runner/touch-pad.ts';
import { besideCorner } from '../climb-controls.ts';
import { Flick } from '../flick.ts';
import type { MatchView } from './match-view.ts';

const RIGHT_BUTTON = 2;

/** One player by every device, as in Arcade, and `bot` in the second seat. Whatever would shoot throws a prank. */
export class SoloControls implements PlayerControls {
  private readonly steering: HopperSteering;
  private readonly flick = new Flick();
  /** By a tap or a click, since the last tick. */
  private asked: Pick<Command, 'fire' | 'use'> = {};

  constructor(
    private readonly input: RunInput,
    private readonly match: Match,
    private readonly view: MatchView,
    private readonly bot: CommandSource,
  ) {
    this.steering = new HopperSteering(input, match.climb.rules.hopper.steerSpeed);
    input.dragged.listen(({ by }) => this.flick.drag(by));
    input.tapped.listen(() => (this.asked.fire = true));
    input.clicked.listen((button) => (this.asked[button === RIGHT_BUTTON ? 'use' : 'fire'] = true));
  }

  padButtons({ thumbs }: Layout): PadButton[] {
    return [
      { name: 'left', icon: ICONS['touch-left'], place: thumbs.leftOuter },
      { name: 'right', icon: ICONS['touch-right'], place: thumbs.leftInner },
      { name: 'fire', icon: throwButton(PALETTE.blue), place: besideCorner(thumbs) },
      { name: 'use', icon: ICONS['touch-dive'], place: thumbs.rightOuter },
    ];
  }

  hidesButton(name: string): boolean {
    return name === 'fire' && !this.match.round.held[0];
  }

  commands(): Command[] {
    const { input, asked } = this;
    this.asked = {};
    const fire = asked.fire ?? (input.isDown('fire') || input.isDown('up'));
    const use = this.flick.next() || (asked.use ?? input.wasPressed('use'));
    return [{ steer: this.steering.next(), fire, use }, this.bot()];
  }

  draw(): void {
    this.view.labelDuelists(this.input.device, this.input.keys);
  }
}
