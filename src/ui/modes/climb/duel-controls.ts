import { steerButton } from '../../../../assets/art/icons.ts';
import { PALETTE } from '../../../../assets/art/palette.ts';
import { ButtonSteering, DragSteering } from '../../../engine/host/input/steering.ts';
import { box } from '../../../engine/render/box.ts';
import type { Command } from '../../../engine/sim/command.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { Layout } from '../../layout.ts';
import type { PadButton } from '../../runner/touch-pad.ts';
import type { ClimbView } from './views/climb-view.ts';
import { DUELISTS } from './views/duelists.ts';
import type { PlayerControls } from '../../runner/player-controls.ts';
import type { RunInput } from '../../runner/run-input.ts';

/** Half a screen of dragging spans the page. */
const DRAG_GAIN = 2.2;
/** Of the screen's width: four buttons fit in a row, with a clear gap between the two players. */
const MAX_BUTTON_SHARE = 0.205;

/** Two players on one device: a pair of keys or a gamepad each, or half the screen each, with its buttons and drags. */
export class DuelControls implements PlayerControls {
  readonly isShared = true;
  private readonly seats;

  constructor(
    private readonly input: RunInput,
    game: ClimbGame,
    private readonly view: ClimbView,
  ) {
    this.seats = DUELISTS.map(({ colour, keySlot }) => ({
      name: colour,
      keySlot,
      held: new ButtonSteering(),
      dragged: new DragSteering(game.rules.hopper.steerSpeed),
    }));
    input.dragged.listen(({ from, by }) =>
      this.seats[from.x < PAGE_WIDTH / 2 ? 0 : 1]?.dragged.drag(by.x * DRAG_GAIN),
    );
  }

  padButtons({ thumbs, viewport: { safe } }: Layout): PadButton[] {
    const thumb = thumbs.leftOuter;
    const size = Math.min(thumb.width, safe.width * MAX_BUTTON_SHARE);
    const gap = size * 0.07;
    const y = thumb.y + (thumb.height - size) / 2;
    return this.seats.flatMap(({ name }, player) => {
      const x = player === 0 ? safe.x + gap : safe.x + safe.width - 2 * (gap + size);
      return [
        { name: `${name}-left`, player, icon: steerButton(-1, PALETTE[name]), place: box(x, y, size, size) },
        {
          name: `${name}-right`,
          player,
          icon: steerButton(1, PALETTE[name]),
          place: box(x + size + gap, y, size, size),
        },
      ];
    });
  }

  commands(): Command[] {
    const { keyboard, buttons, gamepads, keys } = this.input;
    return this.seats.map(({ name, keySlot, held, dragged }, player) => {
      const isDown = (way: 'left' | 'right'): boolean => {
        const key = keys[way][keySlot];
        return (key !== null && keyboard.isDown([key.code])) || buttons.isDown(`${name}-${way}`);
      };
      return {
        steer: held.next(isDown('left'), isDown('right')) + dragged.next() + gamepads.steerOf(player),
      };
    });
  }

  draw(): void {
    this.view.labelDuelists(this.input.device, this.input.keys);
  }
}
