import { describe, expect, it } from 'vitest';
import words from '../../../../assets/text/en/perks.json' with { type: 'json' };
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { PLANS } from '../../../../src/entities/breakthrough/bot/plans.ts';
import { PerkDeck } from '../../../../src/entities/breakthrough/perks/perk-deck.ts';
import { BREAKTHROUGH_2 } from '../../../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { fallingBall, play } from '../scene.ts';
import { attack, benchBalls, brickAt, clearWall, damage, dive, enter, HEALTH, head, hit } from './scene.ts';
import { loseBall, newGame, smash, starsMade } from './scene.ts';

const ALL = Object.values(BREAKTHROUGH_2.perks);
const PERKS = ALL.filter(({ parents }) => !parents).map(({ name }) => name);
const FUSIONS = ALL.filter(({ parents }) => parents);

function dealt(held, unlocked?) {
  const deck = new PerkDeck(BREAKTHROUGH_2, 1, unlocked);
  return Array.from({ length: 200 }, () => deck.deal(3, held)).flat();
}

describe('the deck', () => {
  it('has at least 40 perks in three rarities, and 8 fusions', () => {
    expect(PERKS.length).toBeGreaterThanOrEqual(40);
    expect(new Set(PERKS.map((name) => BREAKTHROUGH_2.perks[name].rarity)).size).toBe(3);
    expect(FUSIONS.length).toBeGreaterThanOrEqual(8);
  });

  it('opens with 14 perks that make three fusions, and unlocks each other perk once', () => {
    const first = [...new Set(dealt([], 0))];
    const later = BREAKTHROUGH_2.unlocks.flatMap(({ perks = [] }) => perks);
    expect(first).toHaveLength(14);
    expect(FUSIONS.filter(({ parents }) => parents.every((name) => first.includes(name)))).toHaveLength(3);
    expect([...first, ...later].sort()).toEqual(PERKS.toSorted());
  });

  it.each(FUSIONS)('offers $name as soon as its parents are held', ({ name, parents }) => {
    const deck = new PerkDeck(BREAKTHROUGH_2, 1);
    expect(dealt(parents.slice(1))).not.toContain(name);
    expect(deck.deal(3, parents)[0]).toBe(name);
  });

  it('offers a fusion again by chance, more often once it is held, and up to three copies', () => {
    const count = (copies) =>
      dealt(['scissors', 'split-header', ...Array(copies).fill('confetti')]).filter(
        (name) => name === 'confetti',
      ).length;
    expect(count(0)).toBeGreaterThan(1);
    expect(count(1)).toBeGreaterThan(2 * count(0));
    expect(count(3)).toBe(0);
  });

  it("favours the perk that would complete a fusion's parents", () => {
    const count = (held) => dealt(held).filter((name) => name === 'scissors').length;
    expect(count(['split-header'])).toBeGreaterThan(2 * count(['umbrella']));
  });
});

it('has a plan for each fusion, of perks that exist', () => {
  const planned = Object.values(PLANS).flat();
  expect(planned).toEqual(expect.arrayContaining(FUSIONS.map(({ name }) => name)));
  expect(planned.filter((name) => !BREAKTHROUGH_2.perks[name])).toEqual([]);
});

it('explains each perk and kit in a line that fits a card', () => {
  expect(Object.values(words).filter((line) => line.length > 44)).toEqual([]);
});

describe('in a build', () => {
  it('each further copy of a fusion trebles its stars, and adds no damage', () => {
    const games = [1, 2, 3].map((copies) => enter(newGame(Array(copies).fill('earthquake'))));
    games.forEach(dive);
    const [stars, harm] = [starsMade(games[0]), damage(games[0])];
    expect(stars).toBeGreaterThan(0);
    expect(games.map(starsMade)).toEqual([stars, 3 * stars, 9 * stars]);
    expect(games.map(damage)).toEqual([harm, harm, harm]);
  });

  it('confetti stops at 40 balls', () => {
    const game = enter(newGame(['scissors', 'confetti']));
    for (let count = 0; count < 5; count++) smash(game);
    expect(game.balls).toHaveLength(40);
  });

  it('a copied or shared hit is not echoed again', () => {
    const game = enter(newGame(['stapler', 'carbon-paper']));
    game.kit.props.stapled = [brickAt(game, 1), brickAt(game, 10), brickAt(game, 4)];
    hit(game, fallingBall(game, 0, 0));
    expect([1, 10, 4, 7].map((column) => HEALTH - brickAt(game, column).health)).toEqual([1, 2, 1, 0]);
  });

  it('a stain moves on from a brick that it has eaten, and then dries', () => {
    const game = enter(newGame(['fountain-pen']));
    hit(game, head(game));
    benchBalls(game);
    game.kit.props.stains[0].brick.health = 1;
    const before = damage(game);
    play(game, secondsToTicks(5));
    expect(game.bricks).toHaveLength(35);
    expect(damage(game)).toBeGreaterThan(before + 1);
    expect(game.kit.props.stains).toEqual([]);
  });

  it('a load does not hide that a ball was smashed', () => {
    expect(smash(enter(newGame(['scissors', 'fountain-pen', 'glitter']))).variant).toBe('smash');
  });

  it('more balls make each cheaper to lose', () => {
    const [more, usual] = [['extra-ball'], []].map((perks) => enter(newGame(perks)));
    [more, usual].forEach(loseBall);
    expect(more.multiplier).toBeGreaterThan(usual.multiplier);
  });

  it('the umbrella works once a wall', () => {
    const game = enter(newGame(['umbrella']));
    const { hearts } = game;
    attack(game, game.hopper);
    attack(game, game.hopper);
    expect(game.hearts).toBe(hearts - 1);
    clearWall(game);
    expect(game.kit.amountOf('umbrella')).toBe(1);
  });

  it("a quiz's pay and all that perks put on the page end with the arena", () => {
    const game = enter(newGame(['pop-quiz', 'compass', 'ruler', 'stapler', 'highlighter']));
    clearWall(game);
    expect(game.kit.stats.starFactor).toBe(BREAKTHROUGH_2.kit.starFactor);
    expect(game.kit.props).toEqual(newGame([]).kit.props);
  });

  it('of everything, a clone plays as the game does', () => {
    const game = enter(newGame(ALL.map(({ name }) => name)));
    smash(game);
    dive(game);
    const clone = game.clone();
    expect(play(clone, 200)).toEqual(play(game, 200));
    expect(clone.snapshot()).toEqual(game.snapshot());
  });
});
