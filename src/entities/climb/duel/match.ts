import { cloneState } from '../../../engine/sim/clone.ts';
import type { Shape } from '../../../engine/sim/collision/index.ts';
import type { Command } from '../../../engine/sim/command.ts';
import { isOver, type Game, type GameState, type Snapshot } from '../../../engine/sim/game.ts';
import { MAX_SEED, Random } from '../../../engine/sim/random.ts';
import type { ClimbGame } from '../climb-game.ts';
import { body } from '../outline.ts';
import type { Theme } from '../rules/theme.ts';
import type { DuelRules } from './duel-rules.ts';
import type { DuelEvent } from './events.ts';
import type { Opponent } from './kinds.ts';
import { Round } from './round.ts';

const PLAYERS = [0, 1] as const;
/** A match that is won from this many rounds down is a comeback. */
const COMEBACK = 2;

interface Fixture {
  readonly theme: Theme;
  readonly seed: number;
}

/** Every round that a match can have. */
function drawFixtures({ themes, roundsToWin }: DuelRules, seed: number): Fixture[] {
  const random = new Random(seed);
  const [first, ...others] = themes;
  const order = [first, ...random.shuffled(others)];
  return Array.from({ length: 2 * roundsToWin - 1 }, (_, round) => ({
    theme: order[round % order.length] ?? first,
    seed: random.integer(0, MAX_SEED),
  }));
}

/** Rounds, each after a countdown, until a player has won enough. A bot plays by commands, as a friend does. */
export class Match implements Game<DuelEvent> {
  tick = 0;
  state: GameState = 'playing';
  phase: 'countdown' | 'race' | 'cheer' = 'countdown';
  /** Of a countdown or a cheer. */
  ticksLeft: number;
  round: Round;
  /** From 1. */
  roundNumber = 1;
  /** Who won each round so far. A draw is null, and counts for both. */
  readonly results: (number | null)[] = [];
  /** Null until the match is won, and for a draw. */
  winner: number | null = null;
  /** By player, over the whole match. */
  readonly feats = PLAYERS.map(() => ({ bounces: 0, hits: 0, dodges: 0 }));
  readonly fixtures: readonly Fixture[];
  private earlierScore = 0;

  constructor(
    readonly rules: DuelRules,
    readonly seed: number,
    readonly opponent: Opponent = 'friend',
  ) {
    this.fixtures = drawFixtures(rules, seed);
    this.round = this.layRound();
    this.ticksLeft = this.countdownTicks + rules.countdown.firstLeadTicks;
  }

  get mode(): string {
    return this.rules.mode;
  }

  get climb(): ClimbGame {
    return this.round.climb;
  }

  /** The height climbed in all rounds. */
  get score(): number {
    return this.earlierScore + this.climb.score;
  }

  /** The fewest that a person has. */
  get hearts(): number {
    return this.opponent === 'friend' ? this.climb.hearts : this.climb.hopperOf(0).hearts;
  }

  get cameraY(): number {
    return this.climb.cameraY;
  }

  winsOf(player: number, results = this.results): number {
    return results.filter((winner) => winner !== 1 - player).length;
  }

  step(...commands: Command[]): readonly DuelEvent[] {
    if (isOver(this)) return [];
    this.tick++;
    if (this.phase === 'race') return this.race(commands);
    this.round.holdStill();
    this.ticksLeft--;
    if (this.phase === 'countdown') return this.count();
    if (this.ticksLeft === 0) this.nextRound();
    return [];
  }

  snapshot(): Snapshot {
    const { mode, tick, state, score, hearts, cameraY } = this;
    const entities = [...this.climb.snapshot().entities, ...this.round.props.map((prop) => prop.toView())];
    return { mode, tick, state, score, hearts, cameraY, entities };
  }

  clone(): this {
    return cloneState(this);
  }

  shapes(): Shape[] {
    return [...this.climb.shapes(), ...this.round.props.map((prop) => body(prop, prop))];
  }

  /** One more than its beats take, so that the first beat has a tick to begin in. */
  private get countdownTicks(): number {
    const { beats, beatTicks } = this.rules.countdown;
    return beats * beatTicks + 1;
  }

  private layRound(): Round {
    const { theme, seed } = this.fixtures[this.roundNumber - 1] as Fixture;
    return new Round(this.rules, theme, seed);
  }

  private nextRound(): void {
    this.earlierScore = this.score;
    this.roundNumber++;
    this.round = this.layRound();
    this.phase = 'countdown';
    this.ticksLeft = this.countdownTicks;
  }

  private count(): DuelEvent[] {
    const { beats, beatTicks } = this.rules.countdown;
    const beatsLeft = this.ticksLeft / beatTicks;
    if (beatsLeft > 0)
      return Number.isInteger(beatsLeft) && beatsLeft <= beats ? [{ type: 'counted', beatsLeft }] : [];
    this.phase = 'race';
    return [{ type: 'round-began', round: this.roundNumber, name: this.climb.chapter.name }];
  }

  private race(commands: readonly Command[]): DuelEvent[] {
    const events = this.round.step(commands);
    for (const event of events) this.noteFeat(event);
    return isOver(this.climb) ? [...events, this.endRound(), ...this.endIfDecided()] : events;
  }

  private noteFeat(event: DuelEvent): void {
    const feats = 'player' in event ? this.feats[event.player] : undefined;
    if (!feats) return;
    if (event.type === 'head-bounced') feats.bounces++;
    if (event.type === 'prank-hit' && event.victim !== event.player) feats.hits++;
    if (event.type === 'prank-dodged' || event.type === 'bomb-passed') feats.dodges++;
  }

  private endRound(): DuelEvent {
    const { winner: player } = this.climb;
    this.results.push(player);
    this.phase = 'cheer';
    this.ticksLeft = this.rules.cheerTicks;
    if (player === null) return { type: 'round-drawn' };
    const { hearts, maxHearts } = this.climb.hopperOf(player);
    return { type: 'round-won', player, opponent: this.opponent, isUnhurt: hearts === maxHearts };
  }

  private endIfDecided(): DuelEvent[] {
    const { results, opponent } = this;
    const [player, alsoWon] = PLAYERS.filter((one) => this.winsOf(one) === this.rules.roundsToWin);
    if (player === undefined) return [];
    this.state = 'won';
    if (alsoWon !== undefined) return [];
    this.winner = player;
    const isComeback = results.some((_, played) => {
      const before = results.slice(0, played);
      return this.winsOf(1 - player, before) - this.winsOf(player, before) >= COMEBACK;
    });
    return [{ type: 'match-won', player, opponent, isSweep: this.winsOf(1 - player) === 0, isComeback }];
  }
}
