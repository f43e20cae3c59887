import { steerButton } from '../../../assets/art/icons.ts';
import { PALETTE } from '../../../assets/art/palette.ts';
import { ButtonSteering, DragSteering } from '../../engine/host/input/steering.ts';
import type { Command } from '../../engine/sim/command.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { ClimbGame } from '../../entities/climb/climb-game.ts';
import type { App } from '../app.ts';
import type { Layout } from '../layout.ts';
import type { PadButton } from '../screens/touch-pad.ts';
import type { ClimbView } from '../views/climb/climb-view.ts';
import type { PlayerControls } from './player-controls.ts';
import type { RunInput } from './run-input.ts';

/** By player number. */
const SEATS = [
  { name: 'blue', left: ['KeyA'], right: ['KeyD'], places: ['leftOuter', 'leftInner'] },
  { name: 'orange', left: ['ArrowLeft'], right: ['ArrowRight'], places: ['rightInner', 'rightOuter'] },
] as const;
/** Half a screen of dragging spans the page. */
const DRAG_GAIN = 2.2;

/** Two players on one device: a pair of keys each, or half the screen each, with its buttons and drags. */
export class DuelControls implements PlayerControls {
  private readonly seats;

  constructor(
    private readonly app: App,
    private readonly input: RunInput,
    game: ClimbGame,
    private readonly view: ClimbView,
  ) {
    this.seats = SEATS.map((seat) => ({
      ...seat,
      held: new ButtonSteering(),
      dragged: new DragSteering(game.rules.hopper.steerSpeed),
    }));
    input.dragged.listen(({ from, by }) =>
      this.seats[from.x < PAGE_WIDTH / 2 ? 0 : 1]?.dragged.drag(by.x * DRAG_GAIN),
    );
  }

  padButtons({ thumbs }: Layout): PadButton[] {
    return SEATS.flatMap(({ name, places }) => [
      { name: `${name}-left`, icon: steerButton(-1, PALETTE[name]), place: thumbs[places[0]] },
      { name: `${name}-right`, icon: steerButton(1, PALETTE[name]), place: thumbs[places[1]] },
    ]);
  }

  commands(): Command[] {
    const { keyboard, buttons } = this.input;
    return this.seats.map((seat) => {
      const isDown = (way: 'left' | 'right') =>
        keyboard.isDown(seat[way]) || buttons.isDown(`${seat.name}-${way}`);
      return { steer: seat.held.next(isDown('left'), isDown('right')) + seat.dragged.next() };
    });
  }

  draw(): void {
    this.view.labelDuelists(this.app.input.device);
  }
}
