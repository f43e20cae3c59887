import { isOver } from '../../../engine/sim/game.ts';
import type { ClimbGame } from '../climb-game.ts';
import type { ClimbEvent } from '../events.ts';
import type { Hopper } from '../hopper.ts';
import { listOptions, type Option } from './options.ts';
import { pilot, type Plan } from './pilot.ts';

/** The height, in pixels, that the bot gives up to keep a heart. More than any boost gains. */
const HEART_WORTH = 20_000;
const SAME_PLACE = 40;

/** A plan played out on a copy of the game, up to the next launch. */
export class Trial {
  /** The height that the hopper's feet are bound for, less the worth of the hits it took. */
  readonly worth: number;
  private readonly hopper: Hopper;
  private untried: Option[] | undefined;
  /** The best first. */
  private readonly tried: Trial[] = [];

  private constructor(
    readonly plan: Plan,
    readonly game: ClimbGame,
    private readonly hits: number,
  ) {
    this.hopper = game.leader;
    this.worth = isOver(game) ? -Infinity : this.hopper.bottom + this.hopper.riseLeft - hits * HEART_WORTH;
  }

  static startingFrom(game: ClimbGame, { player }: Hopper): Trial {
    return new Trial({}, game.cloneAlone(player), 0);
  }

  get isUnharmed(): boolean {
    return this.hits === 0 && !isOver(this.game);
  }

  /** Alike for trials that end at the same time and nearly the same place. */
  get ending(): string {
    return [this.game.tick, Math.round(this.hopper.x / SAME_PLACE), this.hopper.y].join();
  }

  /** Whether the real game has come to where this trial ended. */
  matches({ tick, cameraY, hoppers }: ClimbGame, { x, y }: Hopper): boolean {
    const { game, hopper } = this;
    return (
      hoppers.length === 1 &&
      tick === game.tick &&
      cameraY === game.cameraY &&
      x === hopper.x &&
      y === hopper.y
    );
  }

  /** The trials that can follow, the best first. One is played only if it could beat those still to come. */
  *successors(): Generator<Trial> {
    const untried = (this.untried ??= listOptions(this.game, this.hopper));
    for (let rank = 0; ; rank++) {
      while (untried[0] && untried[0].expectedHeight > (this.tried[rank]?.worth ?? -Infinity)) {
        this.tried.push(this.play(untried[0].plan));
        this.tried.push(...this.tried.splice(rank).sort((a, b) => b.worth - a.worth || 0));
        untried.shift();
      }
      const trial = this.tried[rank];
      if (!trial) return;
      yield trial;
    }
  }

  private play(plan: Plan): Trial {
    const game = this.game.clone();
    const hopper = game.leader;
    const commands = Array.from({ length: game.rules.players }, () => ({}));
    let hits = 0;
    for (;;) {
      commands[hopper.player] = pilot(game, hopper, plan);
      const events = game.step(...commands);
      hits += events.filter(({ type }) => type === 'hurt' || type === 'shield-broke').length;
      if (events.some((event) => endsPlan(event, hopper))) return new Trial(plan, game, hits);
    }
  }
}

function endsPlan(event: ClimbEvent, hopper: Hopper): boolean {
  if ('by' in event) return event.by === 'stomp';
  if (event.type === 'item-taken') return event.variant === hopper.boost;
  return ['landed', 'platform-acted', 'boost-ended', 'meter-filled', 'rescued', 'game-over'].includes(
    event.type,
  );
}
