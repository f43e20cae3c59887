// Perks that throw things at the wall, or blow it up.
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { normalise, UP } from '../../../engine/sim/vec.ts';
import type { BreakthroughWorld } from '../world.ts';
import { anyBrick, breakableBricks, nearestFirst, reportFired, strike } from './blows.ts';
import { paying } from './fusion-pay.ts';
import type { Perk } from './kit.ts';
import { launch, type MissileNumbers } from './missile.ts';

/** It rubs out the column nearest to the hopper. */
export const eraser = ({ streak, rubber }: { streak: number; rubber: MissileNumbers }): Perk => ({
  name: 'eraser',
  maxCopies: 1,
  headed(world, ball) {
    if (world.field.streak % streak !== 0) return;
    const [brick] = nearestFirst(breakableBricks(world), ball);
    if (!brick) return;
    launch(world, 'eraser', rubber, { x: brick.x, y: ball.y }, UP);
    reportFired(world, 'eraser', ball);
  },
});

export const goldStar = ({ starsPerShot, shot }: { starsPerShot: number; shot: MissileNumbers }): Perk => ({
  name: 'gold-star',
  starCaught(world, star, own) {
    if (world.arena.phase !== 'fighting' || ++own.amount < starsPerShot) return;
    own.amount = 0;
    launch(world, 'gold-star', shot, star, world.arena.barrier.weakest);
  },
});

export const firecracker = ({ chance }: { chance: number }): Perk => ({
  name: 'firecracker',
  maxCopies: 2,
  brickBroke(world, brick, { ball }) {
    if (!ball || !world.random.chance(chance)) return;
    world.field.explode(brick);
    reportFired(world, 'firecracker', brick);
  },
});

export const fireworks = ({ rocket, pay }: { rocket: MissileNumbers; pay: number }): Perk => ({
  ...paying('fireworks', pay),
  parents: ['firecracker', 'glitter'],
  headed: (world, ball) => launch(world, 'fireworks', rocket, ball, anyBrick(world)),
});

/** A perk that acts as a dive lands, but then rests. Its `amount` is the ticks of rest left. */
const onDive = (perk: Perk, restTicks: number, act: (world: BreakthroughWorld) => void): Perk => ({
  ...perk,
  tick: (_stats, _world, own) => own.amount--,
  diveLanded(world, own) {
    if (own.amount > 0 || world.arena.phase !== 'fighting') return;
    own.amount = restTicks;
    world.dive.excuse();
    reportFired(world, perk.name, world.hopper);
    act(world);
  },
});

interface ShowerNumbers {
  readonly count: number;
  readonly meteor: MissileNumbers;
  /** Sideways, toward the page's middle, for each pixel of fall. */
  readonly slant: number;
  /** Each starts this much higher than the last. */
  readonly gap: number;
  readonly restTicks: number;
  readonly pay: number;
}

export const meteorShower = ({ count, meteor, slant, gap, restTicks, pay }: ShowerNumbers): Perk =>
  onDive({ ...paying('meteor-shower', pay), parents: ['gold-star', 'comet'] }, restTicks, (world) => {
    for (let place = 0; place < count; place++) {
      const from = {
        x: world.random.between(0, PAGE_WIDTH),
        y: world.arena.cameraY + PAGE_HEIGHT + place * gap,
      };
      launch(
        world,
        'meteor-shower',
        meteor,
        from,
        normalise({ x: from.x < PAGE_WIDTH / 2 ? slant : -slant, y: -1 }),
      );
    }
  });

/** It strikes every brick that has none under it. */
export const earthquake = ({
  damage,
  restTicks,
  pay,
}: {
  damage: number;
  restTicks: number;
  pay: number;
}): Perk =>
  onDive(
    { ...paying('earthquake', pay), parents: ['shockwave', 'explosive-landing'] },
    restTicks,
    (world) => {
      const bricks = breakableBricks(world);
      const lowest = bricks.filter(({ x, y }) => !bricks.some((other) => other.x === x && other.y < y));
      for (const brick of lowest) strike(world, 'earthquake', brick, damage);
    },
  );
