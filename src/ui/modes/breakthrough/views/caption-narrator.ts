import type { Device } from '../../../../engine/host/input/input.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Stage } from '../../../../engine/render/stage.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from '../../../../entities/breakthrough/events.ts';
import type { Keys } from '../../../../entities/progress/settings.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { t as perkText } from '../perk-text.ts';
import { t } from '../text.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';
import { Captions } from './captions.ts';
import type { Narrator } from './narrator.ts';
import { Scoreboard } from './scoreboard.ts';
import { Teacher } from './teacher.ts';

/** For rules whose page is full of stars: words keep to places where nothing is played. */
export class CaptionNarrator implements Narrator {
  private readonly captions: Captions;
  private readonly scoreboard: Scoreboard;
  private readonly teacher: Teacher;
  private cappedAt = 0;
  /** At this wall, since the last dive that missed. */
  private smashes = 0;

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly stage: Stage,
    private readonly game: BreakthroughGame,
    teach: boolean,
  ) {
    this.captions = new Captions(kit, stage, game);
    this.scoreboard = new Scoreboard(kit, game);
    this.teacher = new Teacher(kit, game, this.captions, teach);
  }

  react(event: BreakthroughEvent): void {
    const { captions, game } = this;
    const { frames } = this.kit;
    this.scoreboard.react(event);
    this.teacher.react(event);
    switch (event.type) {
      case 'scored':
        captions.addPoints(event.points);
        break;
      case 'wall-reached':
        this.smashes = 0;
        if (event.guardian) captions.announce(t(`guardian.${event.guardian}`), TINTS.pink);
        else captions.announce(t('wall', { number: event.number }), TINTS.yellow, this.wordRoom());
        break;
      case 'full-marks':
        if (game.arena.barrier.isBare)
          captions.announce(t('full-marks'), TINTS.green, t('full-marks.prize'), frames['ten-of-ten']);
        break;
      case 'extra-credit':
        // The page is too full by now for a headline to be read.
        captions.remark(t('extra-credit', { count: game.arena.extraCredits }), TINTS.green, 1.4);
        break;
      case 'guardian-phase':
        captions.remark(t(event.phase > 2 ? 'phase.last' : 'phase.second'), TINTS.pink, 1.6);
        break;
      case 'guardian-beaten':
        captions.announce(t(`guardian.${event.name}.falls`), TINTS.green);
        break;
      case 'wall-cleared':
        if (event.number === game.rules.notebook?.walls)
          captions.announce(t('won'), TINTS.yellow, undefined, frames.trophy);
        else if (!event.guardian && !game.arena.hasFullMarks)
          captions.announce(t('breakthrough'), TINTS.blue);
        break;
      case 'room-chosen':
        captions.remark(t(`room.${event.room}`), TINTS.green);
        break;
      case 'perk-chosen':
        captions.remark(perkText(event.name), TINTS.blue);
        break;
      case 'fused':
        captions.announce(perkText(event.name), TINTS.violet, t('fused'), frames[`perk-${event.name}`]);
        break;
      case 'header':
        this.remarkOnCap();
        break;
      case 'smash':
        this.smashes++;
        captions.remark(t('smash', { count: this.smashes }), TINTS.orange);
        break;
      case 'dive-missed':
        this.smashes = 0;
        captions.remark(t('dive-missed'), TINTS.grid);
        break;
      default:
    }
  }

  say(text: string): void {
    this.captions.remark(text, TINTS.blue);
  }

  drawBehind(blend: number, seconds: number): void {
    this.captions.advance(seconds);
    this.teacher.advance(this.stage, blend, seconds);
    this.scoreboard.drawTabs(this.stage.back, seconds);
  }

  drawInFront(front: SpriteBatch, blend: number, seconds: number): void {
    this.scoreboard.drawHealth(front, seconds);
    this.scoreboard.drawMultiplier(front);
    if (this.game.state === 'playing') this.captions.draw(this.teacher.isTeaching, blend);
  }

  drawHints(device: Device, keys: Keys): void {
    this.teacher.draw(this.stage, device, keys);
  }

  /** Once a wall, when a header no longer raises the multiplier. */
  private remarkOnCap(): void {
    const { arena, multiplier, rules } = this.game;
    if (multiplier !== rules.multiplier?.maxByHeaders || this.cappedAt === arena.number) return;
    this.cappedAt = arena.number;
    this.captions.remark(t('multiplier.cap'), TINTS.pink, 2);
  }

  private wordRoom(): string | undefined {
    const { room } = this.game.arena;
    return room === 'hard' || room === 'bonus' ? t(`room.${room}.help`) : undefined;
  }
}
