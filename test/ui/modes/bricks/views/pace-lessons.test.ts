import { describe, expect, it } from 'vitest';
import { PaceLessons } from '../../../../../src/ui/modes/bricks/views/pace/pace-lessons.ts';

const NOTHING = { heat: 0, stars: 0, finale: 0 };
const heat = (step) => ({ type: 'heat-changed', step });
const [STAR, FINALE] = [{ type: 'star-caught' }, { type: 'finale-began' }];

function taught(met, events) {
  const lessons = new PaceLessons(met);
  events.forEach((event) => lessons.react(event));
  const texts = [];
  for (; lessons.current; lessons.advance(5)) texts.push(lessons.current.text);
  return texts;
}

describe("Bricks' lessons", () => {
  it('come one at a time, and once each', () => {
    const texts = taught(NOTHING, [STAR, heat(1), STAR, heat(0), heat(1), heat(2)]);
    expect(texts).toEqual(['shop', 'harder', 'splashes'].map((word) => expect.stringContaining(word)));
  });

  it('leave out what an earlier run has met', () => {
    const texts = taught({ heat: 2, stars: 1, finale: 1 }, [STAR, heat(1), heat(2), heat(3), FINALE]);
    expect(texts).toEqual([expect.stringContaining('burns')]);
  });

  it('give way to the finale', () => {
    expect(taught(NOTHING, [STAR, FINALE])).toEqual([expect.stringContaining('beam')]);
  });
});
