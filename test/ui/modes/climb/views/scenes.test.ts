import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { CLIMB_ART } from '../../../../../assets/art/climb/index.ts';
import { COMMON_ART } from '../../../../../assets/art/common.ts';
import { SpriteFont } from '../../../../../src/engine/render/sprite-font.ts';
import { createClimbBot } from '../../../../../src/entities/climb/bot/index.ts';
import { ClimbGame } from '../../../../../src/entities/climb/climb-game.ts';
import { ARCADE_2 } from '../../../../../src/entities/climb/rules/v2/arcade.ts';
import { THEMES } from '../../../../../src/entities/climb/rules/v2/themes/index.ts';
import { rulesFrom } from '../../../../../src/entities/climb/start.ts';
import { SCENES } from '../../../../../src/ui/modes/climb/themes/scenes.ts';
import { TINTS } from '../../../../../src/ui/views/common-atlas.ts';
import { watchGame } from './watch.ts';

const STURDY = { ...ARCADE_2, hopper: { ...ARCADE_2.hopper, hearts: 99 } };

afterEach(() => vi.restoreAllMocks());
beforeAll(() => Promise.all(Object.values(SCENES).map((scene) => scene.load())));

describe.each(THEMES)("$name's scene", ({ name, monsters, boss }) => {
  const scene = () => SCENES[name].value;

  it('names no drawing as the climb does', () => {
    expect(Object.keys(scene().art).filter((frame) => frame in CLIMB_ART || frame in COMMON_ART)).toEqual([]);
  });

  it('has a look for each monster, with a pose of its own for the wind-up', () => {
    expect(scene().monsters).toHaveProperty(boss.variant);
    for (const { variant } of monsters) {
      const { winding, draw } = scene().monsters[variant];
      expect(winding ?? draw, variant).toBeDefined();
    }
  });

  it('has a tune of a minute or more, with layers for the meter to add', () => {
    const { layers, stepSeconds } = scene().tune;
    expect(Math.max(...layers.map(({ length }) => length)) * stepSeconds).toBeGreaterThanOrEqual(60);
    expect(layers.length).toBeGreaterThanOrEqual(5);
  });

  it('writes its tip in white on dark paper, and else in ink', () => {
    const write = vi.spyOn(SpriteFont.prototype, 'draw');
    watchGame(new ClimbGame(rulesFrom(ARCADE_2, { theme: name }), 1)).frame();
    const [, , , , style] = write.mock.calls.find(([, text]) => text === scene().words().tip);
    expect(style.tint).toBe(['night', 'blueprint', 'space'].includes(name) ? TINTS.white : TINTS.ink);
  });

  it('draws all that a climb through the world meets, and on into the next', () => {
    const game = new ClimbGame(rulesFrom(STURDY, { theme: name, headStart: 60_000 }), 1);
    const bot = createClimbBot(game, { skill: 'sloppy', player: 0 });
    const { frame } = watchGame(game);
    const met = { platforms: new Set(), monsters: new Set(), attacks: new Set() };
    while (game.state === 'playing' && game.cameraY < game.chapters[1].fromHeight + 300) {
      frame(bot, 15);
      for (const [kind, variants] of Object.entries(met))
        for (const { rules, variant } of game[kind]) if (rules.theme === name) variants.add(variant);
    }
    expect(game.itinerary.index).toBe(1);
    // The notebook's platforms are those of rules 1.
    if (name === 'notebook') met.platforms.clear();
    for (const [kind, variants] of Object.entries(met))
      expect(
        [...variants].filter((variant) => !(variant in scene()[kind])),
        kind,
      ).toEqual([]);
  });
});
