import { throwButton } from '../../../../../assets/art/duel/index.ts';
import { diveButton, steerButton } from '../../../../../assets/art/icons.ts';
import { PALETTE } from '../../../../../assets/art/palette.ts';
import { ButtonSteering, DragSteering } from '../../../../engine/host/input/steering.ts';
import { box } from '../../../../engine/render/box.ts';
import type { Command } from '../../../../engine/sim/command.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import { Match } from '../../../../entities/climb/duel/match.ts';
import type { Duel } from '../../../../entities/climb/duel/mode.ts';
import type { Layout } from '../../../layout.ts';
import type { PlayerControls } from '../../../runner/player-controls.ts';
import type { RunInput } from '../../../runner/run-input.ts';
import type { PadButton } from '../../../runner/touch-pad.ts';
import { Flick } from '../flick.ts';
import type { ClimbView } from '../views/climb-view.ts';
import { DUELISTS } from '../views/duelists.ts';

/** Half a screen of dragging spans the page. */
const DRAG_GAIN = 2.2;
/** Of the screen's width: four buttons fit in a row, with a clear gap between the two players. */
const MAX_BUTTON_SHARE = 0.205;
/** Of a steering button's size. */
const ACTION_SHARE = 0.85;

/** Two players on one device: a column of keys or a gamepad each, or half the screen each, with its buttons and drags. */
export class SharedControls implements PlayerControls {
  readonly isShared = true;
  private readonly seats;
  /** Rules 1 have only steering. */
  private readonly match: Match | undefined;

  constructor(
    private readonly input: RunInput,
    game: Duel,
    private readonly view: Pick<ClimbView, 'labelDuelists'>,
  ) {
    this.match = game instanceof Match ? game : undefined;
    const { steerSpeed } = (game instanceof Match ? game.climb : game).rules.hopper;
    this.seats = DUELISTS.map(({ colour, keySlot }) => ({
      name: colour,
      keySlot,
      held: new ButtonSteering(),
      dragged: new DragSteering(steerSpeed),
      flick: new Flick(),
      wasTapped: false,
    }));
    const seatAt = ({ x }: Vec) => this.seats[x < PAGE_WIDTH / 2 ? 0 : 1];
    input.dragged.listen(({ from, by }) => {
      seatAt(from)?.dragged.drag(by.x * DRAG_GAIN);
      seatAt(from)?.flick.drag(by);
    });
    input.tapped.listen((at) => {
      const seat = seatAt(at);
      if (seat) seat.wasTapped = true;
    });
  }

  padButtons({ thumbs, viewport: { safe } }: Layout): PadButton[] {
    const thumb = thumbs.leftOuter;
    const size = Math.min(thumb.width, safe.width * MAX_BUTTON_SHARE);
    const gap = size * 0.07;
    const side = size * ACTION_SHARE;
    // A match has a second row, so its first lies as low as it can.
    const y = this.match ? safe.y + safe.height - size - gap : thumb.y + (thumb.height - size) / 2;
    return this.seats.flatMap(({ name }, player) => {
      const x = player === 0 ? safe.x + gap : safe.x + safe.width - 2 * (gap + size);
      const colour = PALETTE[name];
      const above = box(x + size + (gap - side) / 2, y - side * 0.92, side, side);
      const steering = [
        { name: `${name}-left`, player, icon: steerButton(-1, colour), place: box(x, y, size, size) },
        {
          name: `${name}-right`,
          player,
          icon: steerButton(1, colour),
          place: box(x + size + gap, y, size, size),
        },
      ];
      const actions = [
        { name: `${name}-use`, player, icon: diveButton(colour), place: above },
        { name: `${name}-up`, player, icon: throwButton(colour), place: above },
      ];
      return this.match ? [...steering, ...actions] : steering;
    });
  }

  /** A player's third button throws while they hold a prank, and otherwise dives. */
  hidesButton(button: string): boolean {
    return this.seats.some(
      ({ name }, player) => button === `${name}-${this.match?.round.held[player] ? 'use' : 'up'}`,
    );
  }

  commands(): Command[] {
    const { keyboard, buttons, gamepads, keys } = this.input;
    return this.seats.map((seat, player) => {
      const { name, keySlot, held, dragged, flick, wasTapped } = seat;
      const isKeyDown = (action: 'left' | 'right' | 'up' | 'use'): boolean => {
        const key = keys[action][keySlot];
        return key !== null && keyboard.isDown([key.code]);
      };
      const isHeld = (way: 'left' | 'right'): boolean => isKeyDown(way) || buttons.isDown(`${name}-${way}`);
      // Only a new press counts, or a thumb that has thrown would go on to dive.
      const isAsked = (action: 'up' | 'use'): boolean =>
        isKeyDown(action) || buttons.wasPressed(`${name}-${action}`);
      const steer = held.next(isHeld('left'), isHeld('right')) + dragged.next() + gamepads.steerOf(player);
      if (!this.match) return { steer };
      seat.wasTapped = false;
      return {
        steer,
        fire: wasTapped || isAsked('up') || gamepads.isHeldBy(player, 'PadA'),
        use: flick.next() || isAsked('use') || gamepads.isHeldBy(player, 'PadX'),
      };
    });
  }

  draw(): void {
    this.view.labelDuelists(this.input.device, this.input.keys);
  }
}
