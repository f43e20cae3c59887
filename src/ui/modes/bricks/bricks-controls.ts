import { SPLIT_BUTTON } from '../../../../assets/art/bricks/drops.ts';
import type { Command } from '../../../engine/sim/command.ts';
import type { BricksGame } from '../../../entities/bricks/bricks-game.ts';
import type { Layout } from '../../layout.ts';
import type { PadButton } from '../../runner/touch-pad.ts';
import type { BricksView } from './views/bricks-view.ts';
import type { PlayerControls } from '../../runner/player-controls.ts';
import type { RunInput } from '../../runner/run-input.ts';
import { DRAG_GAIN, HeldSteering } from '../../runner/steering.ts';

const MOUSE_BUTTONS = { act: 0, use: 2 };
/** Page pixels that the mouse must move to take the paddle back from the keys. */
const MOUSE_SLIP = 8;

/** The paddle, by mouse, keys, stick, tilt or finger: whichever was used last. */
export class BricksControls implements PlayerControls {
  private readonly steering: HeldSteering;
  /** Where the mouse lay when the keys took over. */
  private parkedMouseX: number | undefined;
  /** What clicks, taps and drags have asked for since the last tick. */
  private asked = { act: false, use: false, dragged: 0 };

  constructor(
    private readonly input: RunInput,
    private readonly game: BricksGame,
    private readonly view: BricksView,
  ) {
    this.steering = new HeldSteering(input);
    input.dragged.listen(({ by }) => (this.asked.dragged += by.x * DRAG_GAIN.paddle));
    input.tapped.listen(() => (this.asked.act = true));
    input.clicked.listen((button) => {
      this.asked.act ||= button === MOUSE_BUTTONS.act;
      this.asked.use ||= button === MOUSE_BUTTONS.use;
    });
  }

  padButtons({ thumbs }: Layout): PadButton[] {
    return [{ name: 'use', icon: SPLIT_BUTTON, place: thumbs.rightOuter }];
  }

  hidesButton(name: string): boolean {
    return name === 'use' && !this.game.hasSplit;
  }

  commands(): Command[] {
    const { asked, input } = this;
    this.asked = { act: false, use: false, dragged: 0 };
    const acts = asked.act || input.wasPressed('fire') || input.wasPressed('up');
    const canServe = this.game.balls.some(({ held }) => held);
    const use = asked.use || input.wasPressed('use');
    return [{ ...this.movement(asked.dragged), fire: acts && canServe, bump: acts && !canServe, use }];
  }

  draw(): void {
    this.view.drawHints(this.input.device, this.input.keys);
  }

  private movement(dragged: number): Command {
    const { mouse } = this.input;
    const steer = this.steering.next();
    if (dragged !== 0) return { pointerX: this.game.paddle.x + dragged };
    if (steer !== 0) {
      this.parkedMouseX = mouse?.x;
      return { steer };
    }
    if (!mouse || Math.abs(mouse.x - (this.parkedMouseX ?? Infinity)) < MOUSE_SLIP) return {};
    this.parkedMouseX = undefined;
    return { pointerX: mouse.x };
  }
}
