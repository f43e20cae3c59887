import { ICONS } from '../../../../assets/art/interface.ts';
import { box, type Box } from '../../../engine/render/box.ts';
import type { Command } from '../../../engine/sim/command.ts';
import { PAGE_HEIGHT } from '../../../engine/sim/units.ts';
import { length, normalise, subtract, UP, type Vec } from '../../../engine/sim/vec.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { Hopper } from '../../../entities/climb/hopper.ts';
import type { Layout } from '../../layout.ts';
import type { PadButton } from '../../runner/touch-pad.ts';
import { Flick } from './flick.ts';
import type { ClimbView } from './views/climb-view.ts';
import type { PlayerControls } from '../../runner/player-controls.ts';
import type { RunInput } from '../../runner/run-input.ts';
import { HopperSteering } from '../../runner/steering.ts';

const RIGHT_BUTTON = 2;
/** Of a thumb button's size, and in CSS pixels: so it fits between the arrows and the dive on a narrow phone. */
const FIRE_SHARE = 0.7;
const FIRE_GAP = 4;

/** For a game that holds a climb inside it. */
interface Overrides {
  readonly canShoot?: () => boolean;
  readonly canDive?: boolean;
  readonly hints?: Pick<ClimbView, 'drawHints'>;
}

export function besideCorner({ rightInner, rightOuter }: Layout['thumbs']): Box {
  const side = rightInner.width * FIRE_SHARE;
  const x =
    rightInner.x < rightOuter.x ? rightOuter.x - side - FIRE_GAP : rightOuter.x + rightOuter.width + FIRE_GAP;
  return box(x, rightInner.y + (rightInner.height - side) / 2, side, side);
}

/** Steering, shooting and diving for one hopper, by every device. */
export class ClimbControls implements PlayerControls {
  private readonly hopper: Hopper;
  private readonly steering: HopperSteering;
  private readonly flick = new Flick();
  private readonly canDive: boolean;
  /** A shot that was asked for while reloading is kept until it can be fired. */
  private wantedAim: (() => Vec) | undefined;
  private wantsDive = false;

  constructor(
    protected readonly input: RunInput,
    private readonly game: ClimbGame,
    private readonly view: ClimbView,
    private readonly overrides: Overrides = {},
  ) {
    this.hopper = game.hoppers[0] as Hopper;
    this.canDive = overrides.canDive ?? game.rules.dive !== undefined;
    this.steering = new HopperSteering(input, game.rules.hopper.steerSpeed);
    input.tapped.listen((at) => (this.wantedAim = () => this.toward(at)));
    input.dragged.listen(({ by }) => this.flick.drag(by));
    input.clicked.listen((button) => {
      if (this.canDive && button === RIGHT_BUTTON) this.dive();
      else this.wantedAim = this.pointedAim;
    });
  }

  hidesButton(name: string): boolean {
    return name === 'fire' && !this.canShoot();
  }

  /** A dive can't wait and a tap also shoots, so the dive gets the corner, with a smaller fire button beside it. */
  padButtons({ thumbs }: Layout): PadButton[] {
    const { canDive } = this;
    return [
      { name: 'left', icon: ICONS['touch-left'], place: thumbs.leftOuter },
      { name: 'right', icon: ICONS['touch-right'], place: thumbs.leftInner },
      { name: 'fire', icon: ICONS['touch-fire'], place: canDive ? besideCorner(thumbs) : thumbs.rightOuter },
      ...(canDive ? [{ name: 'use', icon: ICONS['touch-dive'], place: thumbs.rightOuter }] : []),
    ];
  }

  commands(): Command[] {
    const steer = this.steering.next();
    const aim = this.nextAim();
    const use = this.flick.next() || this.wantsDive || this.input.wasPressed('use');
    this.wantsDive = false;
    return [{ steer, fire: aim !== undefined, aim, use: use && this.canDive }];
  }

  draw(): void {
    const { mouse, gamepads, device, keys } = this.input;
    const [figure] = this.view.hoppers;
    if (figure) figure.gaze = (mouse ?? gamepads.aim) && normalise(this.pointedAim());
    if (mouse && this.canShoot()) this.view.drawCrosshair(mouse);
    (this.overrides.hints ?? this.view).drawHints(device, keys);
  }

  /** Dives in the next tick. */
  protected dive(): void {
    this.wantsDive = true;
  }

  private canShoot(): boolean {
    return this.overrides.canShoot?.() ?? this.game.state === 'playing';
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
    if (wanted && this.hopper.shots === 0) this.view.hoppers[0]?.stakes.gauges.misfire();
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
