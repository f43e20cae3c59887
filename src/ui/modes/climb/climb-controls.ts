import { ICONS } from '../../../../assets/art/interface.ts';
import type { Command } from '../../../engine/sim/command.ts';
import { PAGE_HEIGHT } from '../../../engine/sim/units.ts';
import { length, normalise, subtract, UP, type Vec } from '../../../engine/sim/vec.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { Hopper } from '../../../entities/climb/hopper.ts';
import type { Layout } from '../../layout.ts';
import type { PadButton } from '../../runner/touch-pad.ts';
import type { ClimbView } from './views/climb-view.ts';
import type { PlayerControls } from '../../runner/player-controls.ts';
import type { RunInput } from '../../runner/run-input.ts';
import { HopperSteering } from '../../runner/steering.ts';

/** Steering and shooting for one hopper, by every device. */
export class ClimbControls implements PlayerControls {
  private readonly hopper: Hopper;
  private readonly steering: HopperSteering;
  /** A shot that was asked for while reloading is kept until it can be fired. */
  private wantedAim: (() => Vec) | undefined;

  constructor(
    private readonly input: RunInput,
    private readonly game: ClimbGame,
    private readonly view: ClimbView,
    private readonly canShoot = (): boolean => game.state === 'playing',
    private readonly hints: Pick<ClimbView, 'drawHints'> = view,
  ) {
    this.hopper = game.hoppers[0] as Hopper;
    this.steering = new HopperSteering(input, game.rules.hopper.steerSpeed);
    input.tapped.listen((at) => (this.wantedAim = () => this.toward(at)));
    input.clicked.listen(() => (this.wantedAim = this.pointedAim));
  }

  hidesButton(name: string): boolean {
    return name === 'fire' && !this.canShoot();
  }

  padButtons({ thumbs }: Layout): PadButton[] {
    return [
      { name: 'left', icon: ICONS['touch-left'], place: thumbs.leftOuter },
      { name: 'right', icon: ICONS['touch-right'], place: thumbs.leftInner },
      { name: 'fire', icon: ICONS['touch-fire'], place: thumbs.rightOuter },
    ];
  }

  commands(): Command[] {
    const steer = this.steering.next();
    const aim = this.nextAim();
    return [{ steer, fire: aim !== undefined, aim }];
  }

  draw(): void {
    const { mouse, gamepads, device, keys } = this.input;
    const [figure] = this.view.hoppers;
    if (figure) figure.gaze = (mouse ?? gamepads.aim) && normalise(this.pointedAim());
    if (mouse && this.canShoot()) this.view.drawCrosshair(mouse);
    this.hints.drawHints(device, keys);
  }

  /** Where to fire in this tick, if at all. */
  private nextAim(): Vec | undefined {
    const { input } = this;
    if (input.wasPressed('fire')) this.wantedAim = this.pointedAim;
    if (input.wasPressed('up')) this.wantedAim = () => UP;
    if (input.buttons.wasPressed('fire')) this.wantedAim = this.assistedAim;
    if (this.hopper.reloadTicksLeft > 1) return undefined;

    const wanted = this.wantedAim?.();
    this.wantedAim = undefined;
    if (wanted) return wanted;
    if (input.isDown('up')) return UP;
    if (input.buttons.isDown('fire')) return this.assistedAim();
    return input.isDown('fire') || input.isMouseDown(0) || input.gamepads.aim ? this.pointedAim() : undefined;
  }

  private readonly pointedAim = (): Vec => {
    const { gamepads, mouse } = this.input;
    return gamepads.aim ?? (mouse ? this.toward(mouse) : UP);
  };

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
