// Rules can give a monster, a platform or a guardian something new to do, with no change to a game class.
import { describe, expect, it } from 'vitest';
import { deepFreeze } from '../../src/engine/sim/clone.ts';
import { BreakthroughGame } from '../../src/entities/breakthrough/breakthrough-game.ts';
import { BREAKTHROUGH_1 } from '../../src/entities/breakthrough/rules/v1/breakthrough.ts';
import { ClimbGame } from '../../src/entities/climb/climb-game.ts';
import { ARCADE_1 } from '../../src/entities/climb/rules/v1/arcade.ts';
import { skipClimb } from '../../tools/sweep/breakthrough/play.ts';
import { next, play, typesOf } from './breakthrough/scene.ts';
import { Scene } from './climb/scene.ts';

const WARNING_TICKS = 75;

/** Warns in its first tick, and attacks once the warning is over. */
const announced = (attack) => ({
  name: 'announced',
  createState: () => ({ ticks: 0 }),
  tick(self, world, state) {
    if (state.ticks++ === 0) world.emit({ type: 'attack-announced', player: 0 });
    if (state.ticks > WARNING_TICKS) attack(self, world, state.ticks - WARNING_TICKS);
  },
});

const adding = (behaviour) => (row) => ({ ...row, behaviours: [...(row.behaviours ?? []), behaviour] });

describe('a monster with an announced dive', () => {
  const dive = announced((monster) => (monster.y -= 8));
  const rules = deepFreeze({ ...ARCADE_1, monsters: ARCADE_1.monsters.map(adding(dive)) });

  function diveScene() {
    const scene = new Scene({ feet: 100, rules });
    scene.platform('normal', { top: 100 });
    return { scene, monster: scene.monster({ bottom: 800 }) };
  }

  it('waits out its warning, and then hurts the hopper that it runs into', () => {
    const { scene, monster } = diveScene();
    scene.step(WARNING_TICKS);
    expect([scene.types[0], monster.bottom]).toEqual(['attack-announced', 800]);
    scene.untilEvent('hurt');
    expect(scene.game.hearts).toBe(2);
  });

  it('has a state of its own, also in a clone of the game', () => {
    const { scene, monster } = diveScene();
    scene.step(10);
    const later = scene.monster({ x: 70, bottom: 800 });
    const copy = scene.game.clone();
    scene.step(5);
    const ticks = [monster, later, ...copy.monsters].map((one) => one.behaviours.stateOf(dive).ticks);
    expect(ticks).toEqual([15, 5, 10, 0]);
  });

  it('leaves the course as the seed gives it', () => {
    const [changed, released] = [rules, ARCADE_1].map((one) => new ClimbGame(one, 5));
    for (const game of [changed, released]) game.course.layUpTo(30_000, 500);
    expect(changed.monsters.length).toBeGreaterThan(5);
    expect(changed.snapshot()).toEqual(released.snapshot());
  });
});

describe('a platform with an announced collapse', () => {
  const collapse = announced((platform) => (platform.gone = true));
  const plainPlatform = adding(collapse)({ ...ARCADE_1.plainPlatform, returnTicks: 20 });

  it('goes after its warning, and warns again once it has come back', () => {
    const scene = new Scene({ feet: 100, rules: deepFreeze({ ...ARCADE_1, plainPlatform }) });
    scene.platform('moving', { top: 100 });
    const platform = scene.platform('normal', { x: 70, top: 700 });
    expect(scene.until(() => platform.gone)).toBe(WARNING_TICKS + 1);
    expect(scene.untilEvent('platform-returned')).toBe(20);
    expect(scene.untilEvent('attack-announced')).toBe(1);
  });
});

describe('a guardian with an announced sting', () => {
  const sting = announced(({ weakSpot }, world, ticks) => ticks === 1 && world.hurt(weakSpot, 'ink'));
  const { guardian, kit } = BREAKTHROUGH_1;
  const rules = deepFreeze({
    ...BREAKTHROUGH_1,
    kit: { ...kit, balls: 0 },
    guardian: { ...guardian, plans: guardian.plans.map(adding(sting)) },
  });

  function fight() {
    const game = new BreakthroughGame(rules, 1, 5);
    skipClimb(game);
    return game;
  }

  it('takes a heart after its warning, and sways all the while', () => {
    const game = fight();
    const { weakSpot } = game.arena.guardian;
    const { x } = weakSpot;
    next(game, 'attack-announced');
    expect(next(game, 'hurt').id).toBe(weakSpot.id);
    expect([game.tick, game.hearts]).toEqual([WARNING_TICKS + 1, 2]);
    expect(weakSpot.x).toBeGreaterThan(x + 10);
  });

  it('does not sting once it is beaten', () => {
    const game = fight();
    const { weakSpot } = game.arena.guardian;
    while (!weakSpot.gone) game.field.strike(weakSpot, { by: 'blast', damage: Infinity });
    const types = typesOf(play(game, 2 * WARNING_TICKS));
    expect(types).toContain('guardian-beaten');
    expect(types).not.toContain('hurt');
  });
});
