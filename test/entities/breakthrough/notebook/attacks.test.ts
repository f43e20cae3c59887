import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { isShielded } from '../../../../src/entities/balls/index.ts';
import { ATTACKS_2 } from '../../../../src/entities/breakthrough/rules/v2/attacks.ts';
import { canDodge } from '../../../../tools/sweep/breakthrough/notebook/dodging.ts';
import { next, play, typesOf } from '../scene.ts';
import { breakBricks, hover, ofType, quietArena } from './scene.ts';

const BRICKS = { dripper: 'v', shooter: '!', hatcher: 'o', shielder: '+' };
const ENEMIES = {
  dripper: ['drip'],
  shooter: ['dart'],
  hatcher: ['hatchling'],
  shielder: ['shield'],
  crab: ['bubble', 'snip'],
  snail: ['slime', 'shell'],
  serpent: ['spit', 'tail'],
  owl: ['feather', 'glare'],
  jellyfish: ['stinger', 'spark'],
  kraken: ['tentacle', 'squirt'],
};
const ATTACKS = Object.entries(ENEMIES).flatMap(([enemy, names]) => names.map((name) => ({ enemy, name })));

/** A game in the tick in which the enemy announces the attack. It makes no more. */
function announced(name) {
  const { enemy } = ATTACKS.find((attack) => attack.name === name);
  const game = quietArena(
    enemy in BRICKS ? { rows: ['444444444444', `444${BRICKS[enemy]}44444444`] } : { guardian: enemy },
  );
  const { guardian } = game.arena;
  if (ENEMIES[enemy][1] === name) guardian.weakSpot.health = guardian.fullHealth / 2;
  expect(next(game, 'attack-announced')).toMatchObject({ name, enemy });
  game.kit.stats.attackPace = 0;
  return { game, threat: game.threats.all[0] };
}

function launched(name) {
  const scene = announced(name);
  next(scene.game, 'attack-launched');
  return scene;
}

/** Keeps the hopper across the page from the threat until `isDone`. */
function keepAway({ game, threat }, isDone) {
  while (!isDone() && !threat.gone) hover(game, { x: (threat.x + 270) % 540, y: game.arena.floorY + 300 });
}

it('the enemies make every attack of the rules', () => {
  expect(ATTACKS.map(({ name }) => name).sort()).toEqual(Object.keys(ATTACKS_2).sort());
});

describe.each(ATTACKS)('the $name of the $enemy', ({ name, enemy }) => {
  const { isHarmless, warningTicks } = ATTACKS_2[name];

  it(`is announced for at least 0.6 s, and then ${isHarmless ? 'takes no heart' : 'takes a heart'} by touch`, () => {
    const { game, threat } = announced(name);
    const { x, y } = threat;
    const events = [];
    for (let tick = 1; tick < warningTicks; tick++)
      events.push(...hover(game, { x, y: Math.min(y + 40, game.arena.floorY + 300) }));
    expect(warningTicks).toBeGreaterThanOrEqual(secondsToTicks(0.6));
    expect(typesOf(events).filter((type) => type === 'hurt' || type === 'attack-launched')).toEqual([]);
    expect(threat).toMatchObject({ x, y, isLaunched: false });

    keepAway({ game, threat }, () => threat.isLaunched && threat.y < game.arena.floorY + 350);
    const hurts = ofType(
      hover(game, { x: threat.x, y: Math.min(threat.y, game.arena.floorY + 350) }),
      'hurt',
    );
    expect(hurts).toMatchObject(isHarmless ? [] : [{ variant: enemy }]);
  });

  it('leaves a way out, and ends', () => {
    expect(canDodge(announced(name).game)).toBe(true);
  });
});

describe('what else attacks do:', () => {
  it('breaking the attacker during the warning stops its attack', () => {
    const { game, threat } = announced('dart');
    breakBricks(game, (brick) => brick === threat.source);
    expect(typesOf(play(game, 200))).not.toContain('attack-launched');
  });

  it.each(['dart', 'slime', 'tail', 'feather', 'stinger', 'tentacle', 'spit', 'squirt'])(
    'a %s is aimed at where the hopper was',
    (name) => {
      const { game } = announced(name);
      const paths = game.threats.all.map((threat) => threat.copy());
      for (const path of paths)
        while (path.y > game.arena.floorY + 213 && path.age < 1) path.advance(game.arena.floorY);
      expect(paths.some(({ x, width }) => Math.abs(x - game.hopper.x) < width / 2 + 60)).toBe(true);
    },
  );

  it('a hatchling prowls at one height, until a stomp pops it for stars and multiplier', () => {
    const { game, threat } = launched('hatchling');
    keepAway({ game, threat }, () => threat.velocity.y === 0);
    expect(threat.velocity.x).not.toBe(0);
    expect(ofType(hover(game, { x: threat.x, y: threat.top + 30 }), 'threat-popped')).toMatchObject([
      { by: 'stomp' },
    ]);
    expect(game).toMatchObject({ multiplier: 2, hearts: 3 });
  });

  it('a ball pops a bubble', () => {
    const { game, threat } = launched('bubble');
    keepAway({ game, threat }, () => threat.top < game.arena.barrier.bottom - 30);
    Object.assign(game.field.addBall(100), { x: threat.x, y: threat.y });
    expect(ofType(game.step({}), 'threat-popped')).toMatchObject([{ by: 'ball', name: 'bubble' }]);
  });

  it('a shield keeps the five neighbours from harm until its brick is broken', () => {
    const { game, threat } = launched('shield');
    game.step({});
    breakBricks(game, isShielded);
    expect(game.bricks.filter(isShielded)).toHaveLength(5);
    breakBricks(game, (brick) => brick === threat.source);
    game.step({});
    expect(game.bricks.filter(isShielded)).toEqual([]);
  });

  it('a shield drops between attacks, however quick they are', () => {
    const { game, threat } = launched('shield');
    game.kit.stats.attackPace = 100;
    keepAway({ game, threat }, () => false);
    play(game, secondsToTicks(0.6));
    expect(game.bricks.filter(isShielded)).toEqual([]);
  });

  it('a snip takes a platform for a while', () => {
    const { game, threat } = launched('snip');
    expect(game.floor.map(({ x }) => x)).not.toContain(threat.x);
    next(game, 'platform-returned');
    expect(game.floor).toHaveLength(4);
  });

  it('slime spreads on the floor', () => {
    const { game, threat } = launched('slime');
    keepAway({ game, threat }, () => threat.velocity.y === 0);
    expect(threat.gone).toBe(false);
    expect(threat.width).toBeGreaterThan(threat.attack.width);
  });

  it('the snail cannot be hurt while its shell rolls', () => {
    const { game, threat } = launched('shell');
    game.step({});
    expect(isShielded(threat.source)).toBe(true);
    keepAway({ game, threat }, () => false);
    expect(isShielded(threat.source)).toBe(false);
  });

  it('a squirt raises the ink', () => {
    const { game } = announced('squirt');
    const before = game.ink.y;
    next(game, 'attack-launched');
    expect(game.ink.y).toBeGreaterThan(before);
  });

  it('the search for a way out can fail', () => {
    const { game, threat } = launched('tentacle');
    threat.width = 2000;
    expect(canDodge(game)).toBe(false);
  });
});

it.each(Object.keys(ENEMIES).slice(4))('the %s has three phases, each quicker than the last', (name) => {
  const game = quietArena({ guardian: name });
  const { guardian } = game.arena;
  game.hopper.hearts = 99;
  const gaps = [1, 0.6, 0.3].map((share, index) => {
    guardian.weakSpot.health = guardian.fullHealth * share;
    expect(ofType(game.step({}), 'guardian-phase')).toMatchObject(
      index === 0 ? [] : [{ name, phase: index + 1 }],
    );
    expect(isShielded(guardian.weakSpot)).toBe(index > 0);
    next(game, 'attack-announced');
    const { tick } = game;
    next(game, 'attack-announced');
    return game.tick - tick;
  });
  expect(gaps[0] > gaps[1] && gaps[1] > gaps[2]).toBe(true);
});
