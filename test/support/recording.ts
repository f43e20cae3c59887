import { ButtonSteering } from '../../src/engine/host/input/steering.ts';
import { Recorder } from '../../src/engine/replay/recording.ts';
import { Random } from '../../src/engine/sim/random.ts';

export const replayOf = ({ mode, seed, score }, { recording }) => ({
  mode,
  rules: 1,
  seed,
  name: '',
  score,
  recording,
});

/** Plays `game` for up to `ticks`, and returns its replay. */
export function record(game, nextCommand, ticks) {
  const recorder = new Recorder(game);
  while (game.tick < ticks && game.state !== 'lost' && game.state !== 'won') {
    const command = nextCommand();
    game.step(command);
    recorder.record([command]);
  }
  return replayOf(game, recorder);
}

/** Busy hands: about three steering presses a second, and a burst of shots every four seconds. */
export function keyboardHands(seed) {
  const random = new Random(seed);
  const steering = new ButtonSteering();
  let [tick, direction, ticksLeft, nextShot] = [0, 0, 0, 0];
  return () => {
    if (ticksLeft-- === 0) {
      direction = direction === 0 ? random.pick([-1, 1]) : 0;
      ticksLeft = direction === 0 ? random.integer(2, 36) : random.integer(6, 38);
    }
    const fire = tick++ === nextShot;
    if (fire) nextShot += random.chance(0.7) ? 25 : random.integer(100, 800);
    return { steer: steering.next(direction < 0, direction > 0), fire, aim: { x: 0, y: 1 } };
  };
}

/** A game that never ends, for recordings of any length. */
export const endlessGame = () => ({
  mode: 'arcade',
  seed: 4_000_000_000,
  tick: 0,
  score: 54_321,
  step() {
    this.tick++;
  },
  snapshot() {
    return { tick: this.tick, score: this.score, hearts: 3, entities: [] };
  },
});
