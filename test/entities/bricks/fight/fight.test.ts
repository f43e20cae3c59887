import { describe, expect, it } from 'vitest';
import { GUARDIAN_NAMES } from '../../../../src/entities/balls/kinds.ts';
import { BricksGame } from '../../../../src/entities/bricks/bricks-game.ts';
import { levelFromLink, levelToLink } from '../../../../src/entities/bricks/levels/level-link.ts';
import { BRICKS_1 } from '../../../../src/entities/bricks/rules/v1/bricks.ts';
import { BRICKS_2 } from '../../../../src/entities/bricks/rules/v2/bricks.ts';
import { starsEarned } from '../../../../src/entities/progress/stars.ts';
import { soakGuardian } from '../../../../tools/soak/bricks.ts';
import { follower, levelOf, ofType, play, throwBall, until } from '../scene.ts';

const RULES = BRICKS_2.fight;
const lair = (guardian, grid = ['.........']) => ({ ...levelOf(grid), guardian });

function fightWith(name, grid?) {
  const game = new BricksGame(BRICKS_2, 1, [lair(name, grid)], { hearts: 99, score: 0 });
  const { fight } = game.field;
  return { game, fight, guardian: fight.guardian, eye: fight.guardian.weakSpot };
}

const strike = (game, brick) => game.field.strike(brick, { by: 'ball', damage: Infinity });

/** Announces one attack, and no more, at a paddle that rests at `x`, with the ball out of the way. */
function attacked(name, attack, x) {
  const { game, fight, ...rest } = fightWith(name);
  // One that waited on the paddle would pop a bubble.
  throwBall(game, 20, 500);
  game.balls[0].effects.apply(
    { name: 'still', ticks: Infinity, stacking: 'refresh', speedFactor: 0 },
    game.field,
  );
  fight.press = () => {};
  game.step({ pointerX: x });
  fight.hazards.announce(attack, fight.guardian.weakSpot);
  return { game, fight, ...rest };
}

describe('a guardian', () => {
  it('travels in a link, and needs rules 2', () => {
    expect(levelFromLink(levelToLink(lair('owl'))).guardian).toBe('owl');
    expect(() => new BricksGame(BRICKS_1, 1, [lair('owl')])).toThrow(/rules/);
  });

  it('keeps a level with no bricks going, and attacks only while a ball is in flight', () => {
    const { game } = fightWith('snail');
    expect(ofType(play(game, 8), 'attack-announced')).toEqual([]);
    expect(until(game, 'attack-announced', follower(game)).name).toBe('slime');
    expect(game.state).toBe('playing');
  });

  it('is hurt by a ball in its eye, and not by one on its hide', () => {
    const { game, guardian, eye } = fightWith('owl');
    throwBall(game, eye.x - 80, eye.bottom - 12);
    expect(ofType(play(game, 0.05), 'wall-hit')).toHaveLength(1);
    expect(guardian.health).toBe(guardian.fullHealth);
    throwBall(game, eye.x, eye.bottom - 12);
    until(game, 'guardian-hit', {}, 0.05);
    expect(guardian.health).toBe(guardian.fullHealth - 1);
  });

  it('takes a limited blow, and then none until its eye opens', () => {
    const { game, guardian, eye } = fightWith('crab');
    strike(game, eye);
    strike(game, eye);
    expect(guardian.health).toBe(guardian.fullHealth - RULES.mostDamage);
    play(game, 1);
    strike(game, eye);
    expect(guardian.health).toBe(guardian.fullHealth - 2 * RULES.mostDamage);
  });

  it('begins its second phase with mended armour and a new attack', () => {
    const { game, guardian, eye } = fightWith('kraken');
    const { length } = guardian.armour;
    for (const brick of guardian.armour) strike(game, brick);
    expect(guardian.armour).toEqual([]);
    eye.health = (guardian.fullHealth * 2) / 3 + 1;
    strike(game, eye);
    expect([guardian.phase, guardian.armour.length]).toEqual([2, length]);
    expect(until(game, 'attack-announced', follower(game), 2).name).toBe('tentacle');
  });

  it('takes every brick with it as it falls, and the level earns its stars', () => {
    const { game, eye } = fightWith('serpent', [...Array(9).fill('.........'), '7...!...z']);
    eye.health = 1;
    strike(game, eye);
    expect(game.snapshot().entities.filter(({ kind }) => kind === 'brick')).toEqual([]);
    until(game, 'level-cleared');
    expect(starsEarned(game.level, game).cleared).toBe(true);
  });

  it('falls to lightning where no ball can reach it', () => {
    const { game } = fightWith('snail', [...Array(9).fill('.........'), 'EEEEEEEEE']);
    until(game, 'guardian-beaten', follower(game), 90);
    expect(game.field.fight.isOn).toBe(false);
  });

  it('plays on alike in a clone', () => {
    const { game } = fightWith('jellyfish');
    until(game, 'attack-launched', follower(game));
    const copy = game.clone();
    expect(play(copy, 5, { fire: true })).toEqual(play(game, 5, { fire: true }));
    expect(copy.snapshot()).toEqual(game.snapshot());
  });

  it.each([0, 1, 2, 3, 4, 5])(
    'never holds a ball or lets one through, among any machinery (seed %i)',
    (seed) => {
      expect(soakGuardian(seed, 2500).fault).toBeUndefined();
    },
  );
});

const ATTACKS = GUARDIAN_NAMES.flatMap((name) =>
  RULES.fighters[name].attacks.map((attack) => [attack.name, name, attack]),
);

describe('an attack', () => {
  it.each(ATTACKS)(
    '%s stings a paddle that stays, and keys can dodge it after half a second',
    (_, name, attack) => {
      const stings = (x, goal) => {
        const { game, fight } = attacked(name, attack, x);
        play(game, 0.5);
        while (fight.hazards.all.length > 0) {
          const steer = Math.abs(goal - game.paddle.x) > 8 ? Math.sign(goal - game.paddle.x) : 0;
          if (ofType(game.step({ steer }), 'paddle-stung').length > 0) return true;
        }
        return false;
      };
      const goals = Array.from({ length: 13 }, (_, step) => 54 + 36 * step);
      for (const x of [54, 200, 270, 486]) {
        expect(stings(x, x)).toBe(true);
        expect(goals.some((goal) => !stings(x, goal))).toBe(true);
      }
    },
  );

  it('shortens the paddle for a while and cools the ball, but costs no life', () => {
    const { game } = attacked('kraken', RULES.fighters.kraken.attacks[1], 270);
    game.field.pace.heat.set(10);
    until(game, 'paddle-stung');
    play(game, 1);
    expect([game.paddle.width, game.field.pace.heat.amount, game.livesLost]).toEqual([72, 8, 0]);
    play(game, 3);
    expect(game.paddle.width).toBe(108);
  });

  it('is popped by a ball if it is soft', () => {
    const [, name, attack] = ATTACKS.find(([kind]) => kind === 'bubble');
    const { game, fight } = attacked(name, attack, 270);
    until(game, 'attack-launched');
    const [bubble] = fight.hazards.all;
    throwBall(game, bubble.x, bubble.y);
    expect(until(game, 'threat-popped', {}, 0.05).id).toBe(bubble.id);
  });

  it('hurts the guardian if it is a shot, and a bump meets it', () => {
    const { game, fight, guardian } = attacked('serpent', RULES.fighters.serpent.attacks[0], 270);
    const isNear = () => fight.hazards.all.some(({ bottom }) => bottom < game.paddle.top + 30);
    until(game, 'threat-parried', () => ({ bump: isNear() }));
    expect(guardian.health).toBe(guardian.fullHealth - RULES.mostDamage);
    expect(fight.hazards.isPaddleStung).toBe(false);
  });
});
