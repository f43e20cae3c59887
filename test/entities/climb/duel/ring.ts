import { Round } from '../../../../src/entities/climb/duel/round.ts';
import { Platform } from '../../../../src/entities/climb/platform.ts';
import { DUEL_2 } from '../../../../src/entities/climb/rules/v2/duel.ts';
import { PLAIN } from '../../../../src/entities/climb/rules/v2/rows.ts';

export const prankOf = (kind) => DUEL_2.pranks.find(({ variant }) => variant === kind);

/** A round on a bare floor, with no course and no balloons. The hoppers stand on it at `places`. */
export class Ring {
  round;
  climb;
  events = [];
  floorY;

  constructor(places = [130, 400], rules = {}) {
    const balloons = { ...DUEL_2.balloons, firstTick: Infinity };
    this.round = new Round({ ...DUEL_2, balloons, ...rules }, DUEL_2.themes[0], 1);
    this.climb = this.round.climb;
    this.climb.course.layUpTo = () => undefined;
    this.climb.platforms.length = 0;
    this.floorY = this.climb.hoppers[0].bottom;
    this.platform(270, 0, 540);
    places.forEach((x, player) => (this.climb.hoppers[player].x = x));
  }

  /** `height` is that of its top edge above the floor. */
  platform(x, height, width = PLAIN.width) {
    const platform = new Platform(
      this.climb.nextId(),
      { ...PLAIN, width },
      x,
      this.floorY + height - PLAIN.height / 2,
    );
    this.climb.platforms.push(platform);
    return platform;
  }

  step(ticks = 1, ...commands) {
    for (let tick = 0; tick < ticks; tick++) this.events.push(...this.round.step(commands));
  }

  /** Returns the first new event of one of those types. */
  until(types, ...commands) {
    for (let tick = 0; tick < 1500; tick++) {
      const earlier = this.events.length;
      this.step(1, ...commands);
      const event = this.events.slice(earlier).find(({ type }) => [types].flat().includes(type));
      if (event) return event;
    }
    throw new Error(`No ${types}`);
  }

  /** Player 0 throws it at player 1. */
  throw(kind) {
    this.round.held[0] = { prank: prankOf(kind), ticksLeft: 100 };
    this.step(1, { fire: true });
    return this.round.pranks.at(-1);
  }
}
