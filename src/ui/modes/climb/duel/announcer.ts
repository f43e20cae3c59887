import { INK_WAVE } from '../../../../../assets/art/duel/index.ts';
import { CLIMB_SOUNDS } from '../../../../../assets/sounds/climb.ts';
import { DUEL_SOUNDS } from '../../../../../assets/sounds/duel.ts';
import { MENU_SOUNDS } from '../../../../../assets/sounds/menu.ts';
import type { Colour } from '../../../../../assets/art/palette.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { clamp, wrap } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, secondsToTicks } from '../../../../engine/sim/units.ts';
import type { DuelEvent } from '../../../../entities/climb/duel/events.ts';
import { wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { MatchKit } from './match-kit.ts';
import { t } from './text.ts';

const MIDDLE = PAGE_WIDTH / 2;
/** Heights on the page. News lies below where the hoppers usually are. */
const Y = { round: 825, world: 735, tip: 668, count: 570, news: 300 };
const BANNER_STYLE = { size: 46, tint: TINTS.ink };
const TIP_STYLE = { size: 30, tint: TINTS.ink };
const BANNER_SECONDS = 2;
/** By the beats that are left. */
const COUNTS = ['count-0', 'count-1', 'count-2', 'count-3'] as const;
const COUNT_SECONDS = 0.6;
/** The page fades out after a round for this long, and in again before the next. */
const FADE_TICKS = secondsToTicks(0.25);
const INK_ENTRY_TICKS = secondsToTicks(0.6);

/** What is said to both players: the round, its countdown, the rising ink and the round's winner. */
export class Announcer {
  private banner: { readonly text: string; readonly colour: Colour; readonly at: number } | undefined;
  private count: { readonly beatsLeft: number; readonly at: number } | undefined;

  constructor(private readonly kit: MatchKit) {}

  react(event: DuelEvent): void {
    const { jolt, moment, seats, sound } = this.kit;
    const at = moment.seconds;
    if (event.type === 'counted') {
      this.count = { beatsLeft: event.beatsLeft, at };
      sound.play(MENU_SOUNDS.count);
    } else if (event.type === 'round-began') {
      this.count = { beatsLeft: 0, at };
      sound.play(DUEL_SOUNDS.go);
    } else if (event.type === 'ink-rose') {
      this.banner = { text: t('ink'), colour: 'yellow', at };
      jolt.strike(7);
      sound.play(CLIMB_SOUNDS.rumble);
    } else if (event.type === 'round-won') {
      const { name, colour, isYou } = seats[event.player] ?? seats[0];
      this.banner = { text: isYou ? t('round.yours') : t('round.won', { name }), colour, at };
    } else if (event.type === 'round-drawn') {
      this.banner = { text: t('round.drawn'), colour: 'pink', at };
    }
  }

  draw(batch: SpriteBatch): void {
    const { banner, count } = this;
    const { frames, match, moment } = this.kit;
    this.drawInk(batch);
    if (match.phase === 'countdown') this.drawRound(batch);
    if (banner) this.drawBanner(batch, Y.news, banner.text, banner.colour, moment.seconds - banner.at);
    const beat = count && COUNTS[count.beatsLeft];
    if (beat) {
      const age = moment.seconds - count.at;
      const size = 1 + 0.3 * wobble(age);
      batch.draw(frames[beat], MIDDLE, Y.count, size, size, 0, Math.min(1, 8 * (COUNT_SECONDS - age)));
    }
    this.drawFade(batch);
  }

  private drawBanner(batch: SpriteBatch, y: number, text: string, colour: Colour, age: number): void {
    const { flourishes, frames } = this.kit;
    const alpha = Math.min(1, 4 * (BANNER_SECONDS - age));
    if (alpha <= 0) return;
    const x = MIDDLE - 120 * Math.exp(-12 * age);
    const width = flourishes.font.widthOf(text, BANNER_STYLE.size) + 70;
    batch.stretch(frames.swipe, x, y, width, 84, alpha, TINTS[colour]);
    flourishes.font.draw(batch, text, x, y, BANNER_STYLE, alpha);
  }

  private drawRound(batch: SpriteBatch): void {
    const { casts, flourishes, frames, match } = this.kit;
    const needsOne = [0, 1].filter((player) => match.winsOf(player) === match.rules.roundsToWin - 1).length;
    const text = [t('round', { number: match.roundNumber }), t('match-point'), t('final-round')][needsOne];
    this.drawBanner(batch, Y.round, text ?? '', needsOne > 0 ? 'pink' : 'yellow', BANNER_SECONDS / 2);
    const cast = casts.ofChapter(match.climb.chapter);
    if (!cast) return;
    batch.stretch(frames.swipe, MIDDLE, Y.world, 360, 84, 1, TINTS.white);
    batch.draw(cast.title, MIDDLE, Y.world, 0.85, 0.85, 0.03);
    // The first world has no rule of its own, and its tip is about Arcade.
    if (match.roundNumber === 1) return;
    const tip = cast.words.unarmedTip ?? cast.words.tip;
    const width = flourishes.font.widthOf(tip, TIP_STYLE.size) + 60;
    batch.stretch(frames.swipe, MIDDLE, Y.tip, width, 60, 1, TINTS.white);
    flourishes.font.draw(batch, tip, MIDDLE, Y.tip, TIP_STYLE);
  }

  private drawInk(batch: SpriteBatch): void {
    const { frames, match, moment } = this.kit;
    const waves = frames['ink-waves'];
    const risen = clamp((match.climb.tick - match.rules.ink.fromTick) / INK_ENTRY_TICKS, 0, 1);
    if (risen === 0) return;
    const y = 22 - (1 - risen) * waves.height + 4 * Math.sin(5 * moment.seconds);
    batch.draw(waves, MIDDLE + wrap(-70 * moment.seconds, INK_WAVE), y + 10, 1, 1, 0, 0.45);
    batch.draw(waves, MIDDLE - wrap(-110 * moment.seconds, INK_WAVE), y, 1, 1, 0, 0.92);
  }

  private drawFade(batch: SpriteBatch): void {
    const { frames, match } = this.kit;
    const { phase, roundNumber, rules, ticksLeft } = match;
    if (phase === 'race' || (phase === 'countdown' && roundNumber === 1)) return;
    const ticksAway =
      phase === 'cheer' ? ticksLeft : rules.countdown.beats * rules.countdown.beatTicks - ticksLeft;
    const alpha = Math.min(1, 1 - ticksAway / FADE_TICKS);
    batch.stretch(frames.solid, MIDDLE, PAGE_HEIGHT / 2, PAGE_WIDTH + 2, PAGE_HEIGHT + 2, alpha, TINTS.paper);
  }
}
