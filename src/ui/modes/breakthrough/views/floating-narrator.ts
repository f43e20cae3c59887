import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Stage } from '../../../../engine/render/stage.ts';
import type { Tint } from '../../../../engine/render/tint.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from '../../../../entities/breakthrough/events.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { BELOW_TOP_BAR } from '../../../views/paper.ts';
import { Tally } from '../../bricks/views/tally.ts';
import { t as perkText } from '../perk-text.ts';
import { t } from '../text.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';
import { HealthGauge } from '../../bricks/views/guardians/health-gauge.ts';
import type { Narrator } from './narrator.ts';
import { ringFallingBalls } from './pointers.ts';

type Advice = 'head' | 'hole' | 'ride' | 'eye';

/** After this many headers, the player no longer needs telling how. */
const LEARNT_HEADERS = 2;
/** Between the floor and the wall, on the page. */
const ADVICE_Y = 600;
const STYLE = { size: 33, tint: TINTS.ink };
/** In the top bar, between the score and the hearts. */
const COUNTER = { x: 232, y: PAGE_HEIGHT - 33, style: { size: 28, tint: TINTS.faded } };
const GAUGE = { y: BELOW_TOP_BAR - 2, width: 320 };
/** Seconds. The least time between two "header!" captions. */
const WORD_GAP = 0.45;

/** What a player needs to be told just now. */
function adviceFor({ arena, rules, state }: BreakthroughGame): Advice | undefined {
  if (state !== 'playing' || arena.phase !== 'fighting') return undefined;
  const { number, draughts, headers, guardian } = arena;
  if (number === rules.wall.guardianEvery && guardian?.health === guardian?.fullHealth) return 'eye';
  if (number > 1) return undefined;
  if (draughts.length > 0) return 'ride';
  return headers < LEARNT_HEADERS ? 'head' : 'hole';
}

/** For rules with no stars, whose page has room: words float up from where things happen. */
export class FloatingNarrator implements Narrator {
  private readonly tally: Tally;
  private readonly gauge: HealthGauge;
  private advice: Advice | undefined;
  private age = 0;
  private sinceHeaderWord = Infinity;
  /** Worded once a wall, not in every frame. */
  private counter = { number: 0, text: '' };

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly stage: Stage,
    private readonly game: BreakthroughGame,
  ) {
    this.tally = new Tally(kit.flourishes);
    this.gauge = new HealthGauge(kit, GAUGE.width);
  }

  react(event: BreakthroughEvent): void {
    const { arena, hopper } = this.game;
    const x = PAGE_WIDTH / 2;
    if (event.type === 'wall-reached') {
      const title = event.guardian ? t(`guardian.${event.guardian}`) : t('wall', { number: event.number });
      this.say(title, { x, y: arena.floorY + 70 }, TINTS.ink, 64);
    } else if (event.type === 'wall-cleared')
      this.say(t('breakthrough'), { x, y: event.y + 110 }, TINTS.red, 62);
    else if (event.type === 'perk-chosen')
      this.say(perkText(event.name), { x: event.x, y: event.y + 110 }, TINTS.hopper, 42);
    else if (event.type === 'header' && this.sinceHeaderWord >= WORD_GAP) {
      const { streak } = event;
      this.sinceHeaderWord = 0;
      const text = streak > 1 ? t('header.streak', { streak }) : t('header');
      // Below the hopper, where no ball that matters can be.
      this.say(text, { x: event.x, y: hopper.bottom - 70 }, TINTS.red, Math.min(28 + streak, 40));
    } else if (event.type === 'brick-hit' || event.type === 'brick-broke' || event.type === 'scored')
      this.tally.react(event);
  }

  say(text: string, at: Vec, tint: Tint, size: number): void {
    this.kit.flourishes.say(text, at, tint, size);
  }

  /** The advice is drawn behind the game, so that it never hides a ball. */
  drawBehind(blend: number, seconds: number): void {
    const { back, world } = this.stage;
    const { frames, flourishes } = this.kit;
    const advice = adviceFor(this.game);
    this.tally.advance(seconds);
    this.sinceHeaderWord += seconds;
    this.age = advice === this.advice ? this.age + seconds : 0;
    this.advice = advice;
    if (!advice) return;
    const alpha = Math.min(1, this.age * 5);
    const words = t(`advice.${advice}`);
    const width = flourishes.font.widthOf(words, STYLE.size) + 60;
    back.stretch(frames.swipe, PAGE_WIDTH / 2, ADVICE_Y, width, 62, alpha * 0.85, TINTS.yellow);
    flourishes.font.draw(back, words, PAGE_WIDTH / 2, ADVICE_Y, STYLE, alpha);
    if (advice === 'head') ringFallingBalls(world, frames, this.game.balls, blend, this.age, TINTS.red);
  }

  drawInFront(front: SpriteBatch, _blend: number, seconds: number): void {
    const { number, phase, guardian } = this.game.arena;
    if (number !== this.counter.number) this.counter = { number, text: t('wall.counter', { number }) };
    this.kit.flourishes.font.draw(front, this.counter.text, COUNTER.x, COUNTER.y, COUNTER.style);
    if (phase === 'fighting' && guardian?.weakest) this.gauge.draw(front, guardian, GAUGE.y, seconds);
  }
}
