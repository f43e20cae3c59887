// One tick of a ball's flight: every contact on the way, in order.
import type { Contact } from '../../engine/sim/collision/index.ts';
import { perTick } from '../../engine/sim/units.ts';
import { dot, type Vec } from '../../engine/sim/vec.ts';
import { Brick } from './wall/brick.ts';
import type { BrickImpact, Impact } from './ball-effect.ts';
import type { BallWorld, Solid } from './ball-world.ts';
import { SKIN, type Ball } from './ball.ts';
import { reflect, scatter, steepen, turn } from './direction.ts';
import { firstHit } from './first-hit.ts';

/** A ball wedged in a crack gives up the rest of its move. */
const MAX_CONTACTS = 32;

export function fly(ball: Ball, world: BallWorld): void {
  let distanceLeft = perTick(ball.speed);
  for (let contacts = 0; contacts < MAX_CONTACTS && distanceLeft > 0; contacts++) {
    if (ball.held || ball.gone) return;
    const move = { x: ball.direction.x * distanceLeft, y: ball.direction.y * distanceLeft };
    const hit = firstHit(ball, ball.radius, move, world);
    const travel = hit ? Math.max(0, hit.contact.distance - SKIN) : distanceLeft;
    ball.x += ball.direction.x * travel;
    ball.y += ball.direction.y * travel;
    if (!hit) return;
    distanceLeft -= hit.contact.distance;
    if (hit.target instanceof Brick) meetBrick(ball, world, hit.target, hit.contact.normal);
    else meetSolid(ball, world, hit.target, hit.contact);
    world.ballMet?.(ball, hit);
  }
}

/** Sends the ball back from a paddle toward `aim`, unless an effect changes the rebound. */
export function returnBall(ball: Ball, world: BallWorld, normal: Vec, aim: Vec): void {
  const impact = { normal, rebound: aim };
  for (const own of ball.effects.running) own.effect.hitPaddle?.(ball, world, impact, own);
  ball.direction = leave(ball, impact);
  ball.idleRebounds = 0;
  world.ballReturned(ball);
}

function meetSolid(ball: Ball, world: BallWorld, solid: Solid, { normal, point }: Contact): void {
  const aim = solid.aim?.(ball, normal);
  if (aim) {
    returnBall(ball, world, normal, aim);
    return;
  }
  const impact = { normal, rebound: mirror(ball, world, normal) };
  for (const own of ball.effects.running) own.effect.hitWall?.(ball, world, impact, own);
  ball.direction = leave(ball, impact);
  world.emit({ type: 'wall-hit', id: ball.id, surface: solid.surface, normal, ...point });
}

function meetBrick(ball: Ball, world: BallWorld, brick: Brick, normal: Vec): void {
  const rebound = brick.variant === 'chaos' ? scatter(normal, world) : mirror(ball, world, normal);
  const impact: BrickImpact = {
    normal,
    rebound,
    brick,
    damage: world.physics.damage,
    fails: false,
    breaksWalls: false,
    carriesOn: false,
  };
  world.strengthen?.(ball, impact);
  for (const own of ball.effects.running) own.effect.hitBrick?.(ball, world, impact, own);

  const { fails, breaksWalls, sears } = impact;
  const blow = { by: 'ball', ball, damage: fails ? 0 : impact.damage, breaksWalls, sears } as const;
  const damage = brick.damageFrom(blow);
  const breaks = damage >= brick.health;
  if (damage > 0) ball.chain++;
  if (breaks) ball.idleRebounds = 0;
  const onward = breaks && impact.carriesOn ? ball.direction : leave(ball, impact);
  ball.direction = onward;
  world.strike(brick, blow);
  // The brick's own effect may have turned the ball, but not back into the brick.
  if (!brick.gone && dot(ball.direction, normal) < 0) ball.direction = onward;
}

function mirror(ball: Ball, { random, physics }: BallWorld, normal: Vec): Vec {
  const rebound = reflect(ball.direction, normal);
  const { trueRebounds, wobble } = physics;
  return ++ball.idleRebounds > trueRebounds ? turn(rebound, random.between(-wobble, wobble)) : rebound;
}

/** Corrects a rebound that points into the surface or is too flat. */
const leave = (ball: Ball, { normal, rebound }: Impact): Vec =>
  steepen(dot(rebound, normal) > 0 ? rebound : reflect(ball.direction, normal), normal);
