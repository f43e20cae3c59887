import { STAKE_SOUNDS } from '../../../../../assets/sounds/stakes.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Attack } from '../../../../entities/climb/attack.ts';
import type { ClimbEvent } from '../../../../entities/climb/events.ts';
import type { ClimbWorld } from '../../../../entities/climb/world.ts';
import { looped } from '../../../views/animation.ts';
import { BELOW_TOP_BAR } from '../../../views/paper.ts';
import type { AttackLook } from '../themes/theme-scene.ts';
import { blankPose, drawThing, type Cast } from './cast.ts';
import type { ClimbKit } from './climb-kit.ts';
import { drawAim, drawAlarm, drawBox, drawCurve, drawPath } from './tells.ts';

const FRAMES_PER_SECOND = 12;
/** An attack fades over its last ticks. */
const FADE_TICKS = 8;

/** Attacks, their warnings, and what monsters show as they wind up. It draws in the world. */
export class AttacksView {
  private readonly pose = blankPose();

  constructor(
    private readonly kit: ClimbKit,
    private readonly world: Pick<ClimbWorld, 'attacks' | 'monsters'>,
  ) {}

  react(event: ClimbEvent): void {
    const { casts, sound } = this.kit;
    if (event.type === 'attack-warned') sound.play(STAKE_SOUNDS.warning);
    if (event.type !== 'attack-began') return;
    const launch = casts.knowing('attacks', event.variant).attack(event.variant).sound;
    if (launch) sound.play(launch);
  }

  draw(batch: SpriteBatch): void {
    const { kit } = this;
    const { blend } = kit.moment;
    for (const attack of this.world.attacks) {
      const cast = kit.casts.of(attack.rules);
      if (!cast) continue;
      const look = cast.attack(attack.variant);
      if (!attack.isLive) this.warn(batch, attack, look);
      if (attack.isLive || look.showsEarly) this.drawAttack(batch, attack, cast);
    }
    for (const monster of this.world.monsters) {
      if (monster.act !== 'winding') continue;
      const cast = kit.casts.of(monster.rules);
      if (!cast) continue;
      const look = cast.danger(monster.variant);
      const at = {
        x: lerp(monster.previousX, monster.x, blend),
        y: lerp(monster.previousY, monster.y, blend),
      };
      if (look.tells)
        for (const line of look.tells(monster, cast.brush.game))
          drawCurve(batch, kit, line, monster.actShare);
      else if (!look.hidesAim) drawAim(batch, kit, monster, at);
      // Under the top bar there is no room above it, and the alarm would hide its face.
      const reach = monster.height / 2 + 40;
      const side = at.y + reach < kit.moment.cameraY + BELOW_TOP_BAR - 20 ? 1 : -1;
      drawAlarm(batch, kit, at.x, at.y + side * reach, monster.actShare);
    }
  }

  private warn(batch: SpriteBatch, attack: Attack, { warning }: AttackLook): void {
    const { velocity, rules } = attack;
    const willMove = velocity.x !== 0 || velocity.y !== 0 || Boolean(rules.gravity);
    const kind = warning ?? (willMove ? 'path' : 'box');
    if (kind === 'box') drawBox(batch, this.kit, attack);
    if (kind !== 'path') return;
    if (willMove) drawPath(batch, this.kit, attack);
    drawAlarm(batch, this.kit, attack.x, attack.y + attack.height / 2 + 24, attack.warning);
  }

  private drawAttack(batch: SpriteBatch, attack: Attack, cast: Cast): void {
    const { pose } = this;
    const { blend, seconds } = this.kit.moment;
    const { velocity, width, height, isLive, id } = attack;
    const look = cast.attack(attack.variant);
    const { fit, spin = 0 } = look;
    pose.frame = looped(look.reel, seconds + id * 0.37, FRAMES_PER_SECOND);
    const frame = cast.brush.frames[pose.frame];
    pose.x =
      lerp(attack.previousX, attack.x, blend) + (isLive ? 0 : 3 * attack.warning * Math.sin(seconds * 50));
    pose.y = lerp(attack.previousY, attack.y, blend);
    pose.scaleX = fit === 'box' ? width / frame.width : 1;
    pose.scaleY = fit === 'box' ? height / frame.height : 1;
    pose.angle = (fit === 'heading' ? Math.atan2(velocity.y, velocity.x) : 0) + spin * seconds;
    pose.alpha = Math.min(1, 0.3 + (attack.rules.ticks - attack.ticksLive) / FADE_TICKS);
    drawThing(batch, attack, look, pose, cast.brush);
  }
}
