import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import { BRICKS_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Stage } from '../../../../engine/render/stage.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { BallEvent } from '../../../../entities/balls/events.ts';
import type { ArenaEvent } from '../../../../entities/breakthrough/events.ts';
import type { PerkName } from '../../../../entities/breakthrough/kinds.ts';
import type { EffectName } from '../../../../entities/balls/kinds.ts';
import { BallsView } from '../../bricks/views/balls-view.ts';
import { DropsView } from '../../bricks/views/drops-view.ts';
import { effectTitle } from '../../bricks/views/looks.ts';
import { Tally } from '../../bricks/views/tally.ts';
import { WallView } from '../../bricks/views/wall-view.ts';
import type { ClimbLayers } from '../../climb/views/climb-view.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { t as perkText } from '../perk-text.ts';
import { t } from '../text.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';
import { Coach } from './coach.ts';
import { DraughtView } from './draught-view.ts';
import { GuardianView } from './guardian-view.ts';
import { HeaderView } from './header-view.ts';
import { InkView } from './ink-view.ts';
import { RubbleView } from './rubble-view.ts';

/** In the header, between the score and the hearts. */
const COUNTER = { x: 232, y: PAGE_HEIGHT - 33, style: { size: 28, tint: TINTS.faded } };

/** Around a ball on dark paper. */
const HALO = 44;

/** Two drops do something else here than in Bricks. */
const dropTitle = (name: EffectName): string =>
  name === 'longer' || name === 'life' ? t(`drop.${name}`) : effectTitle(name);

/** All that Breakthrough adds to a climb's view, as layers of it. */
export class ArenaView implements ClimbLayers {
  private readonly parts;
  /** Worded once a wall, not in every frame. */
  private counter = { number: 0, text: '' };

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly stage: Stage,
    private readonly game: BreakthroughGame,
  ) {
    this.parts = {
      wall: new WallView(kit),
      balls: new BallsView(kit),
      drops: new DropsView(kit, dropTitle),
      tally: new Tally(kit.flourishes),
      guardian: new GuardianView(kit),
      rubble: new RubbleView(kit, game.rules.wall.cell),
      draught: new DraughtView(kit),
      header: new HeaderView(kit, game),
      ink: new InkView(kit, game),
      coach: new Coach(kit, game),
    };
  }

  get isSealed(): boolean {
    return this.game.arena.phase === 'fighting';
  }

  react(event: ArenaEvent | BallEvent): void {
    const { flourishes, jolt, sound } = this.kit;
    const { guardian, header, ink, rubble } = this.parts;
    switch (event.type) {
      case 'wall-reached':
        this.announce(event.guardian ? t(`guardian.${event.guardian}`) : t('wall', { number: event.number }));
        if (event.guardian) guardian.appear();
        else sound.play(BREAKTHROUGH_SOUNDS.reached);
        break;
      case 'header':
        header.head(event, event.streak);
        break;
      case 'wall-opened':
        flourishes.ring(event, TINTS.blue, 1.6);
        sound.play(BREAKTHROUGH_SOUNDS.opened);
        break;
      case 'draught-caught':
        sound.play(BREAKTHROUGH_SOUNDS.caught);
        break;
      case 'wall-cleared':
        rubble.scatter(event.rubble, event);
        flourishes.stars(event, 12);
        flourishes.say(t('breakthrough'), { x: PAGE_WIDTH / 2, y: event.y + 110 }, TINTS.red, 62);
        jolt.strike(10);
        sound.play(BREAKTHROUGH_SOUNDS.cleared);
        break;
      case 'guardian-hit':
        guardian.wince(event);
        break;
      case 'guardian-beaten':
        guardian.fall(event.name, event);
        rubble.scatter(event.rubble, event);
        break;
      case 'rammed':
        jolt.strike(8, 50);
        break;
      case 'splashed':
        ink.splash(event, 16);
        sound.play(BREAKTHROUGH_SOUNDS.splash);
        break;
      case 'perks-offered':
      case 'fused':
      case 'star-caught':
      case 'multiplier-changed':
      case 'dived':
      case 'dive-landed':
      case 'smash':
      case 'dive-missed':
      case 'full-marks':
      case 'attack-announced':
      case 'attack-launched':
      case 'threat-popped':
      case 'guardian-phase':
      case 'room-chosen':
      case 'shop-opened':
      case 'bought':
      case 'notebook-won':
        break;
      case 'perk-chosen':
        this.flash(event.name, event, 1.4);
        flourishes.say(perkText(event.name), { x: event.x, y: event.y + 110 }, TINTS.hopper, 42);
        sound.play(BREAKTHROUGH_SOUNDS.perk);
        break;
      case 'perk-fired':
        this.flash(event.name, event, 0.7);
        break;
      default:
        this.reactAsBricks(event);
    }
  }

  drawOverCourse(world: SpriteBatch, blend: number, seconds: number): void {
    const { arena, cameraY, hopper } = this.game;
    const { coach, draught, guardian, rubble, tally, wall } = this.parts;
    const weakSpot = arena.guardian?.weakSpot;
    tally.advance(seconds);
    draught.draw(world, arena.draughts, seconds);
    coach.draw(this.stage, blend, seconds);
    const isInSight = arena.cameraY - cameraY < PAGE_HEIGHT / 2;
    if (isInSight && arena.guardian?.weakest) guardian.draw(world, arena.guardian, hopper, blend, seconds);
    wall.draw(world, isInSight ? arena.barrier.bricks : [], blend, seconds, (brick) =>
      Number(brick !== weakSpot),
    );
    rubble.draw(world, seconds);
    wall.blasts.draw(world, seconds);
  }

  drawOverFlourishes(world: SpriteBatch, blend: number, seconds: number): void {
    const { balls, drops, state } = this.game;
    if (state === 'lost') return;
    this.parts.drops.draw(world, drops, blend, seconds);
    for (const { previousX, previousY, x, y } of balls) {
      if (!this.kit.paper.lookAt(y).glow) continue;
      const halo = this.kit.frames['glow-round'];
      world.stretch(halo, lerp(previousX, x, blend), lerp(previousY, y, blend), HALO, HALO, 1, TINTS.paper);
    }
    this.parts.balls.draw(world, balls, blend, seconds);
  }

  drawOverHeader(front: SpriteBatch, hopper: Vec, blend: number, seconds: number): void {
    const { arena, previousCameraY, cameraY } = this.game;
    const { guardian, header, ink } = this.parts;
    header.draw(front, hopper, seconds);
    ink.draw(front, lerp(previousCameraY, cameraY, blend), blend, seconds);
    const { number } = arena;
    if (number !== this.counter.number) this.counter = { number, text: t('wall.counter', { number }) };
    this.kit.flourishes.font.draw(front, this.counter.text, COUNTER.x, COUNTER.y, COUNTER.style);
    if (arena.phase === 'fighting' && arena.guardian?.weakest)
      guardian.drawHealth(front, arena.guardian, seconds);
  }

  private reactAsBricks(event: BallEvent): void {
    const { wall, balls, drops, tally, ink } = this.parts;
    for (const part of [wall, balls, drops, tally]) part.react(event);
    if (event.type === 'lightning') wall.blasts.strike(event, this.game.cameraY + PAGE_HEIGHT);
    if (event.type === 'served') this.kit.sound.play(BRICKS_SOUNDS.serve);
    if (event.type !== 'ball-lost') return;
    ink.splash(event, 5);
    this.kit.sound.play(BRICKS_SOUNDS.ballLost);
  }

  private announce(title: string): void {
    this.kit.flourishes.say(title, { x: PAGE_WIDTH / 2, y: this.game.arena.floorY + 70 }, TINTS.ink, 64);
  }

  private flash(name: PerkName, { x, y }: Vec, scale: number): void {
    const { flourishes, frames } = this.kit;
    flourishes.particles.emit(frames[`perk-${name}`], x, y + 40, {
      scale,
      growth: 1.5,
      velocityY: 90,
      seconds: 0.6,
    });
  }
}
