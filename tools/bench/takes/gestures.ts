// Undoes the modes' controls: the touches from which they would make a command.
import { quantise, type Command } from '../../../src/engine/sim/command.ts';
import type { Game } from '../../../src/engine/sim/game.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../src/engine/sim/units.ts';
import { UP } from '../../../src/engine/sim/vec.ts';
import type { Menu } from '../../../src/entities/breakthrough/notebook/menu.ts';
import { BricksGame } from '../../../src/entities/bricks/bricks-game.ts';
import { ClimbGame } from '../../../src/entities/climb/climb-game.ts';
import { DRAG_GAIN } from '../../../src/ui/runner/steering.ts';
import type { Gesture } from './take.ts';

/** Page pixels from the hopper to a tap that aims: so near that it meets no button. */
const AIM_REACH = 8;
const MIDDLE = { x: PAGE_WIDTH / 2, y: PAGE_HEIGHT / 2 };

export function gestureOf(command: Command, game: Game): Gesture {
  if (game instanceof BricksGame) return paddleGesture(quantise(command), game);
  const climb = game instanceof ClimbGame ? game : (game as Game & { climb: ClimbGame }).climb;
  return hopperGesture(quantise(command), climb);
}

const paddleGesture = ({ pointerX, fire, use }: Command, { paddle }: BricksGame): Gesture => ({
  drag: ((pointerX ?? paddle.x) - paddle.x) / DRAG_GAIN.paddle,
  tap: fire ? MIDDLE : undefined,
  use,
});

function hopperGesture({ steer = 0, fire, aim = UP, use }: Command, climb: ClimbGame): Gesture {
  const { x, y, rules, reloadTicksLeft } = climb.hopperOf(0);
  const target = { x: x + AIM_REACH * aim.x, y: y - climb.cameraY + AIM_REACH * aim.y };
  return {
    drag: (steer * rules.steerSpeed) / DRAG_GAIN.hopper,
    // The rules ignore a shot during a reload, where the controls would keep it for later.
    tap: fire && reloadTicksLeft <= 1 ? target : undefined,
    use,
  };
}

/** The name of the button that makes a choice. */
export function buttonOf(choice: number, { options }: Menu): string {
  const types = options.slice(0, choice + 1).map(({ type }) => type);
  const type = types.at(-1) ?? '';
  return type === 'perk' ? `perk-${types.filter((earlier) => earlier === type).length}` : type;
}
