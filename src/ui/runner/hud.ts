import { ICONS } from '../../../assets/art/interface.ts';
import { box, placeOn, type Box } from '../../engine/render/box.ts';
import { DrawingControl } from '../../engine/render/drawing-control.ts';
import { Panel } from '../../engine/render/panel.ts';
import type { Stage } from '../../engine/render/stage.ts';
import type { Game } from '../../engine/sim/game.ts';
import { formatNumber } from '../text/format.ts';
import type { Sheet } from '../layout.ts';
import { textBlock, type TextBlock } from '../widgets/text-block.ts';
import { clamp } from '../../engine/sim/scalar.ts';

/** A score in the millions shrinks to fit, clear of what a mode shows beside it. */
const SCORE = box(18, 6, 166, 54);
const STATUS = box(276, 10, 252, 44);
const ICON = STATUS.height;
/** More hearts than this are shown as one heart and a number. */
const MAX_HEARTS = 4;
const MIN_TARGET_CSS = 44;
/** Lettering the score is the dearest part of a frame, and nobody reads it faster than this. */
const FRAMES_A_SCORE = 4;

/** Score, hearts and pause. The score changes nearly every frame, so it has a small panel to itself. */
export class Hud {
  /** Where a press pauses, in CSS pixels. */
  readonly pauseTarget: Box;
  private readonly scorePanel: Panel;
  private readonly statusPanel: Panel;
  private readonly scoreText: TextBlock;
  private readonly scorePlace: Box;
  private readonly statusPlace: Box;
  private shownScore: number | undefined;
  private scoreAge = FRAMES_A_SCORE;
  private shownHearts: number | undefined;

  constructor(
    stage: Stage,
    { place, scale }: Sheet,
    private readonly showsHearts: boolean,
    private readonly showsScore: boolean,
  ) {
    this.scorePlace = placeOn(place, scale, SCORE);
    this.statusPlace = placeOn(place, scale, STATUS);
    this.scorePanel = new Panel(stage, SCORE, scale);
    this.statusPanel = new Panel(stage, STATUS, scale);
    this.scoreText = this.scorePanel.add(textBlock({ text: '', size: 46, align: 'left' }), {
      ...SCORE,
      x: 0,
      y: 0,
    });
    const side = Math.max(MIN_TARGET_CSS, 68 * scale);
    this.pauseTarget = box(place.x + place.width - side, place.y, side, side);
  }

  /** A lost heart leaves an empty one, up to `mostHearts`. */
  draw({ score, hearts }: Game, mostHearts: number, alpha: number): void {
    if (this.showsScore && ++this.scoreAge >= FRAMES_A_SCORE && score !== this.shownScore)
      this.showScore(score);
    if (hearts !== this.shownHearts) this.showHearts((this.shownHearts = hearts), mostHearts);
    this.scorePanel.draw(this.scorePlace, alpha);
    this.statusPanel.draw(this.statusPlace, alpha);
    this.scorePanel.flush();
    this.statusPanel.flush();
  }

  dispose(): void {
    this.scorePanel.dispose();
    this.statusPanel.dispose();
  }

  private showScore(score: number): void {
    this.scoreText.text = formatNumber(score);
    this.shownScore = score;
    this.scoreAge = 0;
  }

  private showHearts(hearts: number, mostHearts: number): void {
    const panel = this.statusPanel;
    const fromRight = (slot: number): Box => box(STATUS.width - 64 - (slot + 1) * (ICON + 2), 0, ICON, ICON);
    panel.clear();
    panel.add(new DrawingControl(ICONS.pause), box(STATUS.width - ICON, 0, ICON, ICON));
    if (!this.showsHearts) return;
    if (hearts > MAX_HEARTS) {
      panel.add(new DrawingControl(ICONS.heart), fromRight(1));
      panel.add(textBlock({ text: `×${hearts}`, size: 34, align: 'left' }), { ...fromRight(0), width: 62 });
      return;
    }
    const slots = clamp(mostHearts, hearts, MAX_HEARTS);
    for (let i = 0; i < slots; i++) {
      panel.add(new DrawingControl(ICONS[i < hearts ? 'heart' : 'heart-empty']), fromRight(slots - 1 - i));
    }
  }
}
