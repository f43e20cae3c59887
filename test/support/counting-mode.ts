// A mode that costs next to nothing to play: a point a tick, until the player bumps.

const createGame = (seed) => ({
  mode: 'counting',
  seed,
  tick: 0,
  score: 0,
  hearts: 1,
  state: 'playing',
  step({ bump }) {
    this.tick++;
    if (bump) this.state = 'lost';
    else this.score++;
    return [];
  },
  snapshot() {
    return { tick: this.tick, score: this.score, hearts: this.hearts, entities: [] };
  },
  clone() {
    return { ...this };
  },
});

export const COUNTING_MODE = {
  players: 1,
  versions: [{ version: 1, createGame }],
  totals: [
    { id: 'runs', count: 'runs' },
    { id: 'score', count: 'score' },
  ],
  credit: () => ({ isRanked: true, isTallied: true }),
};
