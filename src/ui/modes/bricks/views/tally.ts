import type { Vec } from '../../../../engine/sim/vec.ts';
import type { BricksEvent } from '../../../../entities/bricks/events.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { Flourishes } from '../../../views/flourishes.ts';

/** Seconds. Points that come faster than this are added up, so that their words can be read. */
const WORD_GAP = 0.3;
/** Words start this far under their brick, where the paper is most likely bare. */
const DROP = 84;

/** The points that hits score, as words that rise with the length of the chain. */
export class Tally {
  private points = 0;
  private chain = 0;
  private hitAt: Vec | undefined;
  private followsHit = false;
  private sinceWord = Infinity;

  constructor(private readonly flourishes: Flourishes) {}

  react(event: BricksEvent): void {
    if (event.type === 'brick-hit' || event.type === 'brick-broke') {
      this.hitAt = event;
      this.chain = Math.max(this.chain, event.chain);
      this.followsHit = true;
    } else if (event.type === 'scored' && this.followsHit) {
      // A coin's points are left out, because its title already shows them.
      this.points += event.points;
      this.followsHit = false;
    }
  }

  advance(seconds: number): void {
    const { points, chain, hitAt } = this;
    this.sinceWord += seconds;
    if (points === 0 || !hitAt || this.sinceWord < WORD_GAP) return;
    const at = { x: hitAt.x, y: hitAt.y - DROP };
    if (chain > 1) this.flourishes.say(`+${points} ×${chain}`, at, TINTS.red, Math.min(26 + chain, 40));
    else this.flourishes.say(`+${points}`, at, TINTS.ink, 24);
    this.points = this.chain = this.sinceWord = 0;
  }
}
