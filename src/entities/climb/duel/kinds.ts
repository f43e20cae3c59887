export const PRANK_KINDS = ['weight', 'scissors', 'whirl', 'bomb'] as const;
export type PrankKind = (typeof PRANK_KINDS)[number];

/** Of the bot that a lone player meets, the weakest first. */
export const STRENGTHS = ['easy', 'medium', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Who has the second seat. */
export type Opponent = Strength | 'friend';

/** Its key among the save's feats. */
export const featOfBeating = (bot: Strength): string => `duel:${bot}`;
