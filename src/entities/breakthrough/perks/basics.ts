// The plain perks of rules 1, each with a deed that can be seen.
import { UP } from '../../../engine/sim/vec.ts';
import { anyBrick, reportFired, strike } from './blows.ts';
import type { Perk } from './kit.ts';
import { launch, type MissileNumbers } from './missile.ts';

type Deed = Omit<Perk, 'name'>;

/** A brick that a ball breaks cracks the ones on both sides of it. */
export const cracksNeighbours = ({ damage }: { damage: number }): Deed => ({
  brickBroke(world, brick, { ball }) {
    if (!ball) return;
    const { left, right, y } = brick;
    reportFired(world, 'heavy-ball', brick);
    for (const beside of world.field.bricksWithin({ left: left - 1, right: right + 1, bottom: y, top: y }))
      strike(world, 'heavy-ball', beside, damage);
  },
});

/** A header's first hit sends a bit up the column. Its `amount` is the id of the ball that has it. */
export const boresOn = (bit: MissileNumbers): Deed => ({
  headed: (_world, ball, own) => (own.amount = ball.id),
  brickDamaged(world, brick, { ball }, own) {
    if (ball?.id !== own.amount) return;
    own.amount = 0;
    reportFired(world, 'piercing-header', brick);
    launch(world, 'piercing-header', bit, { x: brick.x, y: brick.top + brick.height / 2 }, UP);
  },
});

/** A header draws in the stars within `reach`. */
export const drawsStars = ({ reach }: { reach: number }): Deed => ({
  headed(world, ball) {
    world.starField.gatherNear(ball, reach);
    reportFired(world, 'big-head', ball);
  },
});

/** A lost ball comes up out of the ink as a boomerang. */
export const throwsBack = (boomerang: MissileNumbers): Deed => ({
  ballLost(world, ball) {
    if (world.arena.phase === 'fighting') launch(world, 'quick-return', boomerang, ball, anyBrick(world));
  },
});

/** A lost heart breaks into `count` pieces, which fly at the wall. */
export const hitsBack = ({ count, piece }: { count: number; piece: MissileNumbers }): Deed => ({
  heartLost(world) {
    if (world.arena.phase !== 'fighting') return;
    for (let thrown = 0; thrown < count; thrown++)
      launch(world, 'spare-heart', piece, world.hopper, anyBrick(world));
  },
});
