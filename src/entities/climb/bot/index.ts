// What another mode's bot may use. It is apart from `../index.ts` so that bots load only on demand.
export { createClimbBot } from './climb-bot.ts';
export { Hand, misjudge, SLOPPY_HAND, type HandSkill } from './hand.ts';
