import { FIGHT_ART } from '../../../../../../assets/art/breakthrough/fight.ts';
import { STAKE_ART } from '../../../../../../assets/art/climb/stakes.ts';
import { BRICKS_SOUNDS } from '../../../../../../assets/sounds/bricks.ts';
import { paintInSlice } from '../../../../../engine/render/atlas.ts';
import type { Bays } from '../../../../../engine/render/bays.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import type { BricksGame } from '../../../../../entities/bricks/bricks-game.ts';
import type { BricksEvent } from '../../../../../entities/bricks/events.ts';
import type { Fight } from '../../../../../entities/bricks/fight/fight.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { BELOW_TOP_BAR } from '../../../../views/paper.ts';
import { t } from '../../text.ts';
import type { BricksKit } from '../bricks-kit.ts';
import type { GuardianKit } from './guardian-kit.ts';
import { GuardianView } from './guardian-view.ts';
import { HealthGauge } from './health-gauge.ts';
import { ThreatsView } from './threats-view.ts';

const ART = { ...FIGHT_ART, 'danger-dash': STAKE_ART['danger-dash'], target: STAKE_ART.target };
const GAUGE = { y: BELOW_TOP_BAR - 14, width: 320 };
/** Pixels, so that a word is clear of the paddle. */
const WORD_RISE = 60;
const DIZZY_MARKS = 4;

/** A fight in Bricks: the guardian, its attacks and its health. Its armour is drawn as any other bricks. */
export class FightView {
  private readonly kit: GuardianKit;
  private readonly guardian: GuardianView;
  private readonly threats: ThreatsView;
  private readonly gauge: HealthGauge;
  private clock = 0;
  private hasRoared = false;

  constructor(
    kit: BricksKit,
    bays: Bays,
    private readonly game: BricksGame,
    private readonly fight: Fight,
  ) {
    this.kit = { ...kit, frames: { ...kit.frames, ...bays.lodge(ART) } };
    this.guardian = new GuardianView(this.kit);
    this.threats = new ThreatsView(this.kit, () => fight.hazards);
    this.gauge = new HealthGauge(this.kit, GAUGE.width, game.rules.fight?.phases.length);
  }

  /** Spends a slice of time on what the fight first shows. Returns whether that is all painted. */
  paintAhead(): boolean {
    const { name } = this.fight.guardian;
    const shown = [`guardian-${name}`, `arm-${name}`, 'eye-open', 'iris', 'brow', 'gauge'] as const;
    return paintInSlice(shown.map((part) => this.kit.frames[part].slot));
  }

  react(event: BricksEvent): void {
    const { flourishes, jolt, sound } = this.kit;
    switch (event.type) {
      case 'served':
        if (!this.hasRoared) this.guardian.appear();
        this.hasRoared = true;
        break;
      case 'guardian-hit':
        this.guardian.wince(event);
        break;
      case 'guardian-phase':
        this.guardian.enrage(event);
        break;
      case 'guardian-beaten':
        this.guardian.fall(event.name, event);
        break;
      case 'attack-announced':
      case 'attack-launched':
      case 'threat-popped':
        this.threats.react(event);
        break;
      case 'threat-parried':
        flourishes.ring(event, TINTS.yellow, 1.5);
        flourishes.say(t('fight.parried'), { x: event.x, y: event.y + WORD_RISE }, TINTS.green);
        break;
      case 'paddle-stung':
        flourishes.splat(this.game.paddle, TINTS.red);
        flourishes.say(t('fight.stung'), { x: event.x, y: this.game.paddle.y + WORD_RISE }, TINTS.red);
        jolt.strike(7, 60);
        sound.play(BRICKS_SOUNDS.dud);
        break;
      default:
    }
  }

  drawUnderBricks(world: SpriteBatch, blend: number, seconds: number): void {
    const { guardian, hazards, isOn } = this.fight;
    const { balls, paddle } = this.game;
    this.threats.drawRoots(world, blend);
    if (isOn) this.guardian.draw(world, guardian, balls[0] ?? paddle, hazards.all, blend, seconds);
  }

  drawUnderBalls(world: SpriteBatch, blend: number, seconds: number): void {
    this.clock += seconds;
    this.threats.draw(world, blend, seconds);
    this.threats.drawMissiles(world, blend);
    if (this.fight.hazards.isPaddleStung) this.drawDizziness(world, blend);
  }

  drawGauge(front: SpriteBatch, seconds: number): void {
    if (this.fight.isOn) this.gauge.draw(front, this.fight.guardian, GAUGE.y, seconds);
  }

  /** Marks of pain circle a stung paddle. */
  private drawDizziness(world: SpriteBatch, blend: number): void {
    const { x, previousX, top, width } = this.game.paddle;
    for (let mark = 0; mark < DIZZY_MARKS; mark++) {
      const angle = 6 * this.clock + (2 * Math.PI * mark) / DIZZY_MARKS;
      const across = lerp(previousX, x, blend) + (width / 2) * Math.cos(angle);
      world.draw(this.kit.frames.temper, across, top + 14 + 6 * Math.sin(angle), 0.4);
    }
  }
}
