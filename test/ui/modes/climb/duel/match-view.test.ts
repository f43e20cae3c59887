import { afterEach, beforeAll, expect, it, vi } from 'vitest';
import { DUEL_ART } from '../../../../../assets/art/duel/index.ts';
import { SpriteFont } from '../../../../../src/engine/render/sprite-font.ts';
import { Match } from '../../../../../src/entities/climb/duel/match.ts';
import { DUEL_2 } from '../../../../../src/entities/climb/rules/v2/duel.ts';
import { MatchView } from '../../../../../src/ui/modes/climb/duel/match-view.ts';
import { SCENES } from '../../../../../src/ui/modes/climb/themes/scenes.ts';
import { BAYS, FRAMES } from '../views/watch.ts';

const [FIRST, ...LATER] = DUEL_2.themes;
const batch = { draw() {}, stretch() {}, drawAbove() {}, line() {}, blend() {} };

beforeAll(() => Promise.all(Object.values(SCENES).map((scene) => scene.load())));
afterEach(() => vi.restoreAllMocks());

/** A match whose second round is in `theme`. Returns a function that plays until a condition holds, and draws. */
function watchMatch(theme) {
  const match = new Match({ ...DUEL_2, themes: [FIRST, theme] }, 1, 'friend');
  const view = new MatchView({
    match,
    stage: { back: batch, world: batch, front: batch, scrollTo() {} },
    sound: { play() {}, sustain() {}, music() {} },
    frames: { ...FRAMES, ...BAYS.lodge(DUEL_ART) },
    bays: BAYS,
  });
  return (holds) => {
    while (!holds(match)) match.step({ steer: 1 });
    view.draw(1, 0.016);
  };
}

it.each(LATER)("tells $name's rule in the countdown, and never to shoot, which nobody can", (theme) => {
  const write = vi.spyOn(SpriteFont.prototype, 'draw');
  const drawWhen = watchMatch(theme);
  drawWhen(({ roundNumber }) => roundNumber === 2);
  const lines = write.mock.calls.map(([, text]) => text);
  const { tip, unarmedTip } = SCENES[theme.name].value.words();
  expect(lines.filter((line) => line === tip || line === unarmedTip)).toHaveLength(1);
  expect(lines.join()).not.toMatch(/shoot/i);
});

it("asks for the next round's world once the countdown is over", () => {
  const [next] = LATER;
  const want = vi.spyOn(SCENES[next.name], 'want');
  const drawWhen = watchMatch(next);
  drawWhen(({ phase }) => phase === 'countdown');
  expect(want).not.toHaveBeenCalled();
  drawWhen(({ phase }) => phase === 'race');
  expect(want).toHaveBeenCalled();
});
