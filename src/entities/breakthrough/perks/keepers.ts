// Perks that send back the balls that the hopper cannot reach.
import { approach } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick } from '../../../engine/sim/units.ts';
import { add, scale, UP, type Vec } from '../../../engine/sim/vec.ts';
import { turn, type Ball } from '../../balls/index.ts';
import type { PerkName } from '../kinds.ts';
import type { BreakthroughWorld } from '../world.ts';
import { anyBrick, isWithin, reportFired } from './blows.ts';
import { paying } from './fusion-pay.ts';
import type { Perk } from './kit.ts';
import { launch, type MissileNumbers } from './missile.ts';
import type { Planet } from './props.ts';

/** Sends up each falling ball that `meets`, as hard as a header. Returns whether there was one. */
function sendBack(world: BreakthroughWorld, name: PerkName, meets: (ball: Ball) => boolean): boolean {
  const met = world.field.balls.filter((ball) => ball.direction.y < 0 && meets(ball));
  for (const ball of met) {
    ball.direction = { x: ball.direction.x, y: -ball.direction.y };
    world.field.drive(ball);
    reportFired(world, name, ball);
  }
  return met.length > 0;
}

interface ShelfNumbers {
  readonly width: number;
  /** Above the floor. */
  readonly height: number;
  /** Pixels a second. */
  readonly speed: number;
}

/** The shelf slides to the hopper's mirror image. */
export const ruler = ({ width, height, speed }: ShelfNumbers): Perk => ({
  name: 'ruler',
  maxCopies: 1,
  tick(_stats, world) {
    const { arena, hopper, kit } = world;
    const shelf = (kit.props.shelf ??= { x: PAGE_WIDTH / 2, y: arena.floorY + height, width });
    shelf.x = approach(shelf.x, PAGE_WIDTH - hopper.x, perTick(speed));
    sendBack(
      world,
      'ruler',
      ({ x, bottom, top, radius }) =>
        bottom <= shelf.y && top >= shelf.y && Math.abs(x - shelf.x) <= width / 2 + radius,
    );
  },
});

export const placeOf = ({ bearing, radius }: Planet, hopper: Vec): Vec => add(hopper, scale(bearing, radius));

/** Each planet starts at another bearing: this is the tangent of the angle between them. */
const PLANET_LEAD = -3;

function addPlanets({ kit: { props } }: BreakthroughWorld, radii: readonly number[]): void {
  for (const radius of radii) {
    const bearing = turn(props.planets.at(-1)?.bearing ?? UP, PLANET_LEAD);
    props.planets.push({ bearing, radius });
  }
}

/** It moves every planet, at `speed` pixels a second. Each catches the balls and stars within `reach`. */
export const compass = ({
  radius,
  speed,
  reach,
}: {
  radius: number;
  speed: number;
  reach: number;
}): Perk => ({
  name: 'compass',
  maxCopies: 1,
  arenaBegan: (world) => addPlanets(world, [radius]),
  tick(_stats, world) {
    const { planets } = world.kit.props;
    planets.forEach((planet, index) => {
      planet.bearing = turn(planet.bearing, perTick(speed) / planet.radius);
      // They look in turn, which is often enough at these speeds.
      if (world.arena.ticks % planets.length !== index) return;
      const at = placeOf(planet, world.hopper);
      sendBack(world, 'compass', (ball) => isWithin(ball, at, reach));
      world.starField.gatherNear(at, reach);
    });
  },
});

interface SystemNumbers {
  readonly radii: readonly number[];
  readonly shot: MissileNumbers;
  readonly shotsPerHeader: number;
  readonly pay: number;
}

/** The planets fire in turn. */
export const solarSystem = ({ radii, shot, shotsPerHeader, pay }: SystemNumbers): Perk => ({
  ...paying('solar-system', pay),
  parents: ['compass', 'extra-ball'],
  arenaBegan: (world) => addPlanets(world, radii),
  headed(world, _ball, own) {
    const { planets } = world.kit.props;
    for (let shots = 0; shots < shotsPerHeader; shots++) {
      const planet = planets[own.amount++ % planets.length];
      if (planet) launch(world, 'solar-system', shot, placeOf(planet, world.hopper), anyBrick(world));
    }
  },
});

/** A shock takes the balls and stars within `reach` of the floor. A dive whose shock saves a ball is no miss. */
export const shockwave = ({ speed, reach }: { speed: number; reach: number }): Perk => ({
  name: 'shockwave',
  maxCopies: 1,
  diveLanded({ arena, hopper, kit }) {
    if (arena.phase === 'fighting')
      kit.props.shocks.push({ x: hopper.x, side: -1 }, { x: hopper.x, side: 1 });
  },
  tick(_stats, world) {
    const { props } = world.kit;
    for (const shock of props.shocks) {
      shock.x += shock.side * perTick(speed);
      const at = { x: shock.x, y: world.arena.floorY };
      if (sendBack(world, 'shockwave', (ball) => isWithin(ball, at, reach))) world.dive.excuse();
      world.starField.gather((star) => star.variant === 'resting' && isWithin(star, at, reach));
    }
    props.shocks = props.shocks.filter(({ x }) => x > 0 && x < PAGE_WIDTH);
  },
});
