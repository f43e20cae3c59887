import { ICONS } from '../../../assets/art/interface.ts';
import { ButtonSteering, DragSteering } from '../../engine/host/input/steering.ts';
import type { Command } from '../../engine/sim/command.ts';
import { PAGE_HEIGHT } from '../../engine/sim/units.ts';
import { length, normalise, subtract, UP, type Vec } from '../../engine/sim/vec.ts';
import type { ClimbGame } from '../../entities/climb/climb-game.ts';
import type { Hopper } from '../../entities/climb/hopper.ts';
import type { App } from '../app.ts';
import type { Layout } from '../layout.ts';
import type { PadButton } from '../screens/touch-pad.ts';
import type { ClimbView } from '../views/climb/climb-view.ts';
import type { PlayerControls } from './player-controls.ts';
import type { RunInput } from './run-input.ts';

const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  fire: ['Space'],
  fireUp: ['ArrowUp', 'KeyW'],
};
/** The hopper goes this much further than the finger, so that a thumb can span the page. */
const DRAG_GAIN = 1.6;

/** Steering and shooting for one hopper, by keys, mouse, on-screen buttons, drags and taps. */
export class ClimbControls implements PlayerControls {
  private readonly hopper: Hopper;
  private readonly buttonSteering = new ButtonSteering();
  private readonly dragSteering: DragSteering;
  /** A shot that was asked for while reloading is kept until it can be fired. */
  private wantedAim: (() => Vec) | undefined;

  constructor(
    private readonly app: App,
    private readonly input: RunInput,
    private readonly game: ClimbGame,
    private readonly view: ClimbView,
  ) {
    this.hopper = game.hoppers[0] as Hopper;
    this.dragSteering = new DragSteering(game.rules.hopper.steerSpeed);
    input.dragged.listen(({ by }) => this.dragSteering.drag(by.x * DRAG_GAIN));
    input.tapped.listen((at) => (this.wantedAim = () => this.toward(at)));
    input.clicked.listen(() => (this.wantedAim = this.mouseAim));
  }

  padButtons({ thumbs }: Layout): PadButton[] {
    return [
      { name: 'left', icon: ICONS['touch-left'], place: thumbs.leftOuter },
      { name: 'right', icon: ICONS['touch-right'], place: thumbs.leftInner },
      { name: 'fire', icon: ICONS['touch-fire'], place: thumbs.rightOuter },
    ];
  }

  commands(): Command[] {
    const { keyboard, buttons } = this.input;
    const left = keyboard.isDown(KEYS.left) || buttons.isDown('left');
    const right = keyboard.isDown(KEYS.right) || buttons.isDown('right');
    const steer = this.buttonSteering.next(left, right) + this.dragSteering.next();
    const aim = this.nextAim();
    return [{ steer, fire: aim !== undefined, aim }];
  }

  draw(): void {
    const { stage, input } = this.app;
    const { mouse } = this.input;
    const [figure] = this.view.hoppers;
    if (figure) figure.gaze = mouse && normalise(this.toward(mouse));
    if (mouse) stage.front.draw(this.view.kit.frames.crosshair, mouse.x, mouse.y);
    this.view.drawHints(input.device);
  }

  /** Where to fire in this tick, if at all. */
  private nextAim(): Vec | undefined {
    const { keyboard, buttons } = this.input;
    if (keyboard.wasPressed(KEYS.fire)) this.wantedAim = this.mouseAim;
    if (keyboard.wasPressed(KEYS.fireUp)) this.wantedAim = () => UP;
    if (buttons.wasPressed('fire')) this.wantedAim = this.assistedAim;
    if (this.hopper.reloadTicksLeft > 1) return undefined;

    const wanted = this.wantedAim?.();
    this.wantedAim = undefined;
    if (wanted) return wanted;
    if (keyboard.isDown(KEYS.fireUp)) return UP;
    if (keyboard.isDown(KEYS.fire) || this.input.isMouseDown(0)) return this.mouseAim();
    return buttons.isDown('fire') ? this.assistedAim() : undefined;
  }

  private readonly mouseAim = (): Vec => (this.input.mouse ? this.toward(this.input.mouse) : UP);

  /** At the nearest monster or UFO on the page, one above before one below. */
  private readonly assistedAim = (): Vec => {
    const { monsters, hazards, cameraY } = this.game;
    const offsets = [...monsters, ...hazards.filter((hazard) => hazard.isSolid)]
      .filter((target) => target.bottom < cameraY + PAGE_HEIGHT)
      .map((target) => subtract(target, this.hopper));
    const cost = (offset: Vec): number => length(offset) + (offset.y < -this.hopper.height ? PAGE_HEIGHT : 0);
    return offsets.sort((a, b) => cost(a) - cost(b))[0] ?? UP;
  };

  private toward(onPage: Vec): Vec {
    return { x: onPage.x - this.hopper.x, y: onPage.y + this.game.cameraY - this.hopper.y };
  }
}
