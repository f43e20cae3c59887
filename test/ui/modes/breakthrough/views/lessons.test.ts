import { expect, it } from 'vitest';
import { Lessons } from '../../../../../src/ui/modes/breakthrough/views/lessons.ts';

function wait(lessons, seconds, ...applying) {
  for (let spent = 0; spent < seconds; spent += 0.1)
    lessons.advance(0.1, (lesson) => applying.includes(lesson));
  return lessons.current;
}

it('keeps a lesson until the player has done the thing', () => {
  const lessons = new Lessons();
  lessons.react({ type: 'header' });
  expect(wait(lessons, 60, 'head', 'hole')).toBe('head');
  lessons.react({ type: 'header' });
  expect(wait(lessons, 1.5, 'head', 'hole')).toBe('hole');
});

it('skips what the player has found already', () => {
  const lessons = new Lessons();
  lessons.react({ type: 'dived' });
  expect(wait(lessons, 1, 'dive', 'smash')).toBe('smash');
});

it('breaks off for a warning, and then comes back', () => {
  const lessons = new Lessons();
  wait(lessons, 1, 'head');
  expect(wait(lessons, 0.1, 'head', 'dodge')).toBe('dodge');
  lessons.learn('dodge');
  expect(wait(lessons, 4, 'head', 'dodge')).toBe('head');
});

it('lets the dive go if it is ignored, since a run can be won without it', () => {
  expect(wait(new Lessons(), 20, 'dive', 'hole')).toBe('hole');
});
