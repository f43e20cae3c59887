import type { Device } from '../../../../engine/host/input/input.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { isClimbEvent, type DuelEvent } from '../../../../entities/climb/duel/events.ts';
import type { Round } from '../../../../entities/climb/duel/round.ts';
import type { Keys } from '../../../../entities/progress/settings.ts';
import type { GameView } from '../../../views/game-view.ts';
import { SCENES } from '../themes/scenes.ts';
import { lodgeScene } from '../views/cast.ts';
import { ClimbView, type ClimbLayers, type ClimbViewSetup } from '../views/climb-view.ts';
import { Announcer } from './announcer.ts';
import { drawBadges } from './badges.ts';
import { drawCards } from './cards.ts';
import type { MatchKit } from './match-kit.ts';
import { PranksView } from './pranks-view.ts';
import { Scoreboard } from './scoreboard.ts';
import { seatsOf } from './seats.ts';

type MatchViewSetup = Pick<ClimbViewSetup, 'stage' | 'sound' | 'bays'> & Pick<MatchKit, 'frames' | 'match'>;

const drawNothing = (): void => undefined;

/** One round: its climb's view, and the match's own layers over it. */
class RoundView implements ClimbLayers {
  readonly isSealed = false;
  readonly round: Round;
  readonly climb: ClimbView;
  readonly kit: MatchKit;
  readonly drawOverCourse = drawNothing;
  readonly drawOverFlourishes = drawNothing;
  private readonly pranks: PranksView;
  private readonly scoreboard: Scoreboard;
  private readonly announcer: Announcer;

  constructor(setup: MatchViewSetup) {
    const { frames, match } = setup;
    this.round = match.round;
    this.climb = new ClimbView({ ...setup, game: match.climb, best: 0 });
    this.kit = { ...this.climb.kit, frames, match, seats: seatsOf(match.opponent) };
    this.pranks = new PranksView(this.kit);
    this.scoreboard = new Scoreboard(this.kit);
    this.announcer = new Announcer(this.kit);
  }

  react(event: DuelEvent): void {
    if (isClimbEvent(event)) this.climb.react(event);
    for (const part of [this.pranks, this.scoreboard, this.announcer]) part.react(event);
  }

  drawOverTopBar(front: SpriteBatch): void {
    const { kit, scoreboard } = this;
    if (kit.match.phase === 'race') {
      this.pranks.draw(front);
      for (const [player, { shownAt }] of this.climb.hoppers.entries())
        drawBadges(
          front,
          kit,
          this.round.climb.hopperOf(player),
          shownAt,
          scoreboard.secondsSinceHurt(player),
        );
    }
    this.announcer.draw(front);
    scoreboard.draw(front);
  }
}

/** A match on the page. Each round gets a view of its own. */
export class MatchView implements GameView<DuelEvent> {
  private latest: RoundView;

  constructor(private readonly setup: MatchViewSetup) {
    this.latest = new RoundView(setup);
  }

  get isLoading(): boolean {
    return this.current.climb.isLoading;
  }

  react(event: DuelEvent): void {
    this.current.react(event);
  }

  playMusic(): void {
    this.current.climb.playMusic();
  }

  pace(elapsedMs: number): number {
    return this.current.climb.pace(elapsedMs);
  }

  draw(blend: number, seconds: number): void {
    const { current } = this;
    current.climb.draw(blend, seconds, current);
    // A countdown's first frame is already the round's heaviest.
    if (!this.isLoading && this.setup.match.phase !== 'countdown') this.prepareNextRound();
  }

  /** Shows the players their controls before the first round, and clears the way for its last beat. */
  labelDuelists(device: Device, keys: Keys): void {
    const { match, stage } = this.setup;
    const { phase, roundNumber, ticksLeft, rules } = match;
    if (phase === 'countdown' && roundNumber === 1 && ticksLeft > rules.countdown.beatTicks)
      drawCards(stage.front, this.current.kit, device, keys);
  }

  /** So that its first frame has nothing to fetch or paint. */
  private prepareNextRound(): void {
    const { match, bays } = this.setup;
    const next = match.fixtures[match.roundNumber];
    const scene = next && SCENES[next.theme.name].want();
    if (scene && this.current.kit.casts.present.length < bays.count) lodgeScene(scene, bays);
  }

  private get current(): RoundView {
    if (this.latest.round !== this.setup.match.round) this.latest = new RoundView(this.setup);
    return this.latest;
  }
}
