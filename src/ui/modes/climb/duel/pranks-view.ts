import { CLIMB_SOUNDS } from '../../../../../assets/sounds/climb.ts';
import { DUEL_SOUNDS } from '../../../../../assets/sounds/duel.ts';
import type { Sound } from '../../../../engine/host/audio/sound.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Entity } from '../../../../engine/sim/entity.ts';
import { clamp, lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { DuelEvent } from '../../../../entities/climb/duel/events.ts';
import type { PrankKind } from '../../../../entities/climb/duel/kinds.ts';
import type { Prank } from '../../../../entities/climb/duel/prank.ts';
import { looped } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawWrapped } from '../../../views/wrapped.ts';
import type { MatchKit } from './match-kit.ts';
import { t } from './text.ts';

interface PrankLook {
  readonly sound: Sound;
  /** Page pixels of shake, when it hits. */
  readonly shake: number;
  /** `at` is on the page. */
  draw(batch: SpriteBatch, kit: MatchKit, prank: Prank, at: Vec): void;
}

const SNIPPING = ['scissors', 'scissors-shut'] as const;
const DASH_GAP = 27;
/** The bomb glows red for its last seconds. */
const HOT_SECONDS = 1.5;
const FUSE_STYLE = { size: 34, tint: TINTS.white };
const TUMBLE = { velocityY: 380, gravity: 2400, spin: 5, seconds: 0.9, fade: 0.3 };

const warningOf = ({ ticks, rules }: Prank): number => Math.min(1, ticks / rules.warningTicks);

const LOOKS: Readonly<Record<PrankKind, PrankLook>> = {
  weight: {
    sound: DUEL_SOUNDS.clang,
    shake: 12,
    draw(batch, { frames, moment }, prank, { x, y }) {
      const { width, isWarning } = prank;
      const share = warningOf(prank);
      batch.stretch(frames.solid, x, y / 2, width, y, 0.1, TINTS.red);
      batch.stretch(frames.solid, x, y / 2, width * share, y, 0.2, TINTS.red);
      for (let dashY = y - width / 2; dashY > 0; dashY -= DASH_GAP)
        for (const side of [-1, 1])
          batch.draw(frames['danger-dash'], x + (side * width) / 2, dashY, 1, 1, Math.PI / 2);
      const size = Math.min(1, 0.4 + 4 * share);
      batch.draw(
        frames.weight,
        x,
        y,
        size,
        size,
        isWarning ? 0.1 * share * Math.sin(30 * moment.seconds) : 0,
      );
    },
  },
  scissors: {
    sound: DUEL_SOUNDS.snip,
    shake: 4,
    draw(batch, { frames, moment }, prank) {
      const blades = frames[looped(SNIPPING, moment.seconds, 9)];
      for (const { gone, left, right, width, height, x, y: worldY } of prank.marked) {
        if (gone) continue;
        const y = worldY - moment.cameraY;
        batch.stretch(frames.solid, x, y, width + 12, height + 12, 0.35, TINTS.red);
        for (let dashX = left; dashX <= right; dashX += width / 5)
          batch.draw(frames['danger-dash'], dashX, y);
        batch.draw(blades, lerp(left - 20, right - 20, warningOf(prank)), y, 1, 1, -Math.PI / 2);
      }
    },
  },
  whirl: {
    sound: CLIMB_SOUNDS.warble,
    shake: 4,
    draw(batch, { frames, moment }, prank, { x, y }) {
      const share = warningOf(prank);
      const [reach, ring] = [lerp(130, 30, share), lerp(4.4, 1.3, share)];
      batch.draw(frames.target, x, y, ring, ring, 3 * share, 0.4 + share);
      for (let arm = 0; arm < 3; arm++) {
        const angle = 7 * moment.seconds + (arm * 2 * Math.PI) / 3;
        batch.draw(
          frames.whirl,
          x + reach * Math.cos(angle),
          y + reach * Math.sin(angle),
          0.62,
          0.62,
          -2 * angle,
        );
      }
    },
  },
  bomb: {
    sound: CLIMB_SOUNDS.burst,
    shake: 14,
    draw(batch, { flourishes, frames, moment }, { rules, ticks }, at) {
      const left = (rules.ticks - ticks) / TICKS_PER_SECOND;
      const isHot = left < HOT_SECONDS;
      const size = 1 + (isHot ? 0.14 : 0.05) * Math.sin(15 * moment.seconds);
      const [x, y] = [at.x + 34, at.y + 10];
      batch.draw(frames[isHot ? 'bomb-hot' : 'bomb'], x, y, size);
      flourishes.font.draw(batch, `${Math.ceil(left)}`, x - 2, y - 8, FUSE_STYLE);
    },
  },
};

/** Balloons, thrown pranks and head bounces. It draws on the page, over the hoppers and any darkness. */
export class PranksView {
  private fuseSecond: number | undefined;

  constructor(private readonly kit: MatchKit) {}

  react(event: DuelEvent): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    switch (event.type) {
      case 'head-bounced':
        flourishes.stars(event, event.isDive ? 10 : 6);
        flourishes.ring(event, TINTS.yellow);
        this.say(t(event.isDive ? 'slam' : 'bonk'), event);
        jolt.strike(event.isDive ? 9 : 4, event.isDive ? 70 : 35);
        sound.play(DUEL_SOUNDS.bonk);
        break;
      case 'prank-taken':
        flourishes.scraps(event, TINTS.pink, 12);
        flourishes.ring(event, TINTS.pink);
        sound.play(CLIMB_SOUNDS.pop);
        break;
      case 'prank-thrown':
        flourishes.ring(event, TINTS.red, 1.4);
        sound.play(DUEL_SOUNDS.throw);
        sound.play(DUEL_SOUNDS.alarm);
        break;
      case 'prank-hit':
        if (event.variant === 'weight') flourishes.particles.emit(frames.weight, event.x, event.y, TUMBLE);
        if (event.variant === 'bomb') flourishes.splat(event, TINTS.ink, 4);
        this.say(t(`${event.variant}.hit`), event, TINTS.red);
        jolt.strike(LOOKS[event.variant].shake);
        sound.play(LOOKS[event.variant].sound);
        break;
      case 'prank-dodged':
      case 'bomb-passed':
        this.say(t(event.type === 'bomb-passed' ? 'passed' : 'dodged'), event);
        sound.play(DUEL_SOUNDS.dodge);
        break;
      default:
    }
  }

  draw(batch: SpriteBatch): void {
    const { kit } = this;
    const { balloons, pranks } = kit.match.round;
    for (const balloon of balloons) {
      const { x, y } = this.onPage(balloon);
      const sway = Math.sin(balloon.ticks / 40);
      batch.draw(kit.frames[`${balloon.variant}-balloon`], x + 5 * sway, y, 1, 1, 0.09 * sway);
    }
    for (const prank of pranks) {
      const at = this.onPage(prank);
      const look = LOOKS[prank.variant];
      // The scissors are drawn at their steps, which do not wrap.
      if (prank.marked.length > 0) look.draw(batch, kit, prank, at);
      else drawWrapped(at.x, prank.width, (x) => look.draw(batch, kit, prank, { x, y: at.y }));
    }
    this.tickFuse(pranks.find(({ variant }) => variant === 'bomb'));
  }

  private onPage({ previousX, previousY, x, y }: Entity): Vec {
    const { blend, cameraY } = this.kit.moment;
    return { x: lerp(previousX, x, blend), y: lerp(previousY, y, blend) - cameraY };
  }

  private tickFuse(bomb: Prank | undefined): void {
    const second = bomb && Math.ceil((bomb.rules.ticks - bomb.ticks) / TICKS_PER_SECOND);
    if (second !== undefined && second !== this.fuseSecond)
      this.kit.sound.play(CLIMB_SOUNDS.tick, 12 - 2 * second);
    this.fuseSecond = second;
  }

  /** Beside the place, toward the middle of the page, so that it covers no hopper. */
  private say(text: string, { x, y }: Vec, tint = TINTS.ink): void {
    this.kit.flourishes.say(text, { x: x + 115 * clamp(PAGE_WIDTH / 2 - x, -1, 1), y }, tint, 38);
  }
}
