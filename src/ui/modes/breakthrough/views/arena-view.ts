import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import { BRICKS_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import { attackerOf } from '../../../../entities/breakthrough/barrier/legend.ts';
import type { BallEvent } from '../../../../entities/balls/events.ts';
import type { ArenaEvent, BreakthroughEvent } from '../../../../entities/breakthrough/events.ts';
import type { PerkName } from '../../../../entities/breakthrough/kinds.ts';
import type { EffectName } from '../../../../entities/balls/kinds.ts';
import { BallsView } from '../../bricks/views/balls-view.ts';
import { DropsView } from '../../bricks/views/drops-view.ts';
import { effectTitle } from '../../bricks/views/looks.ts';
import { WallView } from '../../bricks/views/wall-view.ts';
import type { ClimbLayers } from '../../climb/views/climb-view.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { t } from '../text.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';
import { DraughtView } from './draught-view.ts';
import { GuardianView } from '../../bricks/views/guardians/guardian-view.ts';
import { HeaderView } from './header-view.ts';
import { InkView } from './ink-view.ts';
import { LoopView } from './loop-view.ts';
import type { Narrator } from './narrator.ts';
import { PerksView } from './perks/perks-view.ts';
import { markSeam } from './pointers.ts';
import { RubbleView } from './rubble-view.ts';

/** Around a ball on dark paper, and around one among stars. */
const HALO = 44;
const RIM = 31;

/** Two drops do something else here than in Bricks. */
const dropTitle = (name: EffectName): string =>
  name === 'longer' || name === 'life' ? t(`drop.${name}`) : effectTitle(name);

/** All that Breakthrough adds to a climb's view, as layers of it. */
export class ArenaView implements ClimbLayers {
  private readonly parts;
  private clock = 0;

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
    private readonly narrator: Narrator,
  ) {
    // A shower of scraps would be taken for stars.
    const wall = new WallView(kit, game.rules.stars && 3);
    this.parts = {
      wall,
      balls: new BallsView(kit, game.rules.attackers && TINTS.hopper),
      drops: new DropsView(kit, dropTitle, narrator),
      guardian: new GuardianView(kit, (batch, { x, y }) => kit.paper.glow(batch, x, y + 16, 200, 100)),
      rubble: new RubbleView(kit, game.rules.wall.cell),
      draught: new DraughtView(kit),
      header: new HeaderView(kit, game),
      ink: new InkView(kit, game),
      loop: new LoopView(kit, game, wall.blasts),
      perks: game.rules.notebook && new PerksView(kit, game),
    };
  }

  get isSealed(): boolean {
    return this.game.arena.phase === 'fighting';
  }

  react(event: BreakthroughEvent): void {
    this.narrator.react(event);
    this.parts.loop.react(event);
    this.parts.perks?.react(event);
    if (!('player' in event)) this.reactInArena(event);
  }

  drawOverCourse(world: SpriteBatch, blend: number, seconds: number): void {
    const { arena, cameraY, fork, hopper, threats } = this.game;
    const { draught, guardian, loop, rubble, wall } = this.parts;
    const weakSpot = arena.guardian?.weakSpot;
    this.clock += seconds;
    draught.draw(world, arena.draughts, seconds);
    markSeam(world, this.kit.frames, arena, this.clock);
    this.narrator.drawBehind(blend, seconds);
    loop.drawUnderBarrier(world, blend, seconds);
    const isInSight = !fork && arena.cameraY - cameraY < PAGE_HEIGHT / 2;
    if (isInSight && arena.guardian?.weakest)
      guardian.draw(world, arena.guardian, hopper, threats.all, blend, seconds);
    wall.draw(world, isInSight ? arena.barrier.bricks : [], blend, seconds, (brick) =>
      Number(brick !== weakSpot && !attackerOf(brick)),
    );
    if (isInSight) loop.drawOverBarrier(world, blend, seconds);
    rubble.draw(world, seconds);
    wall.blasts.draw(world, seconds);
  }

  drawOverFlourishes(world: SpriteBatch, blend: number, seconds: number): void {
    const { frames, paper } = this.kit;
    const { balls, drops, rules, state } = this.game;
    this.parts.perks?.draw(world, blend, seconds);
    if (state === 'lost') return;
    this.parts.drops.draw(world, drops, blend, seconds);
    this.parts.loop.drawOverFlourishes(world, blend, seconds);
    for (const ball of balls) {
      const [x, y] = [lerp(ball.previousX, ball.x, blend), lerp(ball.previousY, ball.y, blend)];
      if (rules.stars) world.stretch(frames.dot, x, y, RIM, RIM);
      else if (paper.lookAt(y).glow) world.stretch(frames['glow-round'], x, y, HALO, HALO, 1, TINTS.paper);
    }
    this.parts.balls.draw(world, balls, blend, seconds);
    this.parts.loop.drawOverBalls(world, blend);
  }

  drawOverTopBar(front: SpriteBatch, hopper: Vec, blend: number, seconds: number): void {
    const { header, ink, loop } = this.parts;
    const cameraY = lerp(this.game.previousCameraY, this.game.cameraY, blend);
    header.draw(front, hopper, seconds);
    ink.draw(front, cameraY, blend, seconds);
    loop.drawOverInk(front, cameraY, blend);
    this.narrator.drawInFront(front, blend, seconds);
  }

  private reactInArena(event: ArenaEvent | BallEvent): void {
    const { flourishes, jolt, sound } = this.kit;
    const { guardian, header, ink, rubble } = this.parts;
    if ('rubble' in event && event.rubble) rubble.scatter(event.rubble, event);
    switch (event.type) {
      case 'wall-reached':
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
        flourishes.stars(event, 12);
        jolt.strike(10);
        sound.play(BREAKTHROUGH_SOUNDS.cleared);
        break;
      case 'guardian-hit':
        guardian.wince(event);
        break;
      case 'guardian-phase':
        guardian.enrage(event);
        break;
      case 'guardian-beaten':
        guardian.fall(event.name, event);
        break;
      case 'rammed':
        jolt.strike(8, 50);
        break;
      case 'splashed':
        ink.splash(event, 16);
        sound.play(BREAKTHROUGH_SOUNDS.splash);
        break;
      case 'perk-chosen':
        this.flash(event.name, event, 1.4);
        sound.play(BREAKTHROUGH_SOUNDS.perk);
        break;
      case 'perk-fired':
        if (!this.parts.perks) this.flash(event.name, event, 0.7);
        break;
      default:
        // The parts that are shared with Bricks pass over any event that they don't know.
        this.reactAsBricks(event as BallEvent);
    }
  }

  private reactAsBricks(event: BallEvent): void {
    const { wall, balls, drops, ink } = this.parts;
    for (const part of [wall, balls, drops]) part.react(event);
    if (event.type === 'lightning') wall.blasts.strike(event, this.game.cameraY + PAGE_HEIGHT);
    if (event.type === 'served') this.kit.sound.play(BRICKS_SOUNDS.serve);
    if (event.type !== 'ball-lost') return;
    ink.splash(event, 5);
    this.kit.sound.play(BRICKS_SOUNDS.ballLost);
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
