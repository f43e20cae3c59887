import type { GuardianName, PerkName } from '../../../../entities/breakthrough/kinds.ts';

/** Each perk's name, and what it does in about five words. */
export const PERK_LOOKS: Readonly<Record<PerkName, readonly [title: string, words: string]>> = {
  'extra-ball': ['Extra ball', 'One more ball at every wall'],
  'quick-return': ['Quick return', 'Lost balls return sooner, harder'],
  'heavy-ball': ['Heavy ball', 'Serves and rebounds hit harder'],
  'hard-header': ['Hard hat', 'Headers do more damage'],
  'piercing-header': ['Drill', 'Headers smash on through bricks'],
  'split-header': ['Twins', 'Some headers split in two'],
  'sharp-eye': ['Sharp eye', 'Headers seek the weak spot'],
  'big-head': ['Big head', 'Head balls from further away'],
  'ball-magnet': ['Magnet', 'Falling balls curve toward you'],
  'springy-floor': ['Springy floor', 'The floor returns missed balls'],
  'explosive-landing': ['Stomp bomb', 'Landings blast the bricks above'],
  'chain-lightning': ['Lightning', 'Long chains call down lightning'],
  'slow-ink': ['Thick ink', 'The ink rises more slowly'],
  blotter: ['Blotter', 'Headers push the ink down'],
  'spare-heart': ['Spare heart', 'One more heart, all refilled'],
};

export const GUARDIAN_TITLES: Readonly<Record<GuardianName, string>> = {
  crab: 'The Crab',
  serpent: 'The Serpent',
  jellyfish: 'The Jellyfish',
};
