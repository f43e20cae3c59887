import { ICONS } from '../../../assets/art/interface.ts';
import type { TouchButtons } from '../../engine/host/input/touch-buttons.ts';
import type { Frame } from '../../engine/render/atlas.ts';
import { box, grow, placeOn, type Box } from '../../engine/render/box.ts';
import { DrawingControl } from '../../engine/render/drawing-control.ts';
import { Panel } from '../../engine/render/panel.ts';
import type { Stage } from '../../engine/render/stage.ts';
import type { Game } from '../../engine/sim/game.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Sheet } from '../layout.ts';
import { formatNumber } from '../text/format.ts';
import { textBlock, type TextBlock } from '../widgets/text-block.ts';
import type { Countdown } from './countdown.ts';
import { Hearts } from './hearts.ts';
import { TouchPad, type PadButton } from './touch-pad.ts';

// These lie on the panel just as they do on the page.
const TOP_BAR = box(0, 0, PAGE_WIDTH, 62);
/** A score in the millions shrinks to fit, clear of what a mode shows beside it. */
const SCORE = box(18, 6, 166, 54);
const PAUSE = box(484, 10, 44, 44);

/** Where the buttons' faces lie on the panel, in a row. */
const FACES_Y = 66;
const DIGIT = box(200, 190, 140, 170);

const MIN_TARGET_CSS = 44;
/** Lettering the score is the dearest part of a frame, and nobody reads it faster than this. */
const FRAMES_A_SCORE = 4;

/** Score, hearts, pause, on-screen buttons and countdown. They share one panel, and so one draw call. */
export class Hud {
  /** Where a press pauses, in CSS pixels. */
  readonly pauseTarget: Box;
  private readonly panel: Panel;
  private readonly topBar: { readonly part: Frame; readonly place: Box };
  private readonly score: TextBlock | undefined;
  private readonly hearts: Hearts | undefined;
  private readonly digit: TextBlock;
  private readonly digitPart: Frame;
  private readonly pad: TouchPad;
  private shownScore: number | undefined;
  private scoreAge = FRAMES_A_SCORE;

  constructor(
    stage: Stage,
    private readonly page: Sheet,
    showsHearts: boolean,
    showsScore: boolean,
    buttons: readonly PadButton[] = [],
  ) {
    const { place, scale } = page;
    const side = Math.ceil(Math.max(0, ...buttons.map((button) => button.place.width)) / scale);
    const cellOf = (index: number): Box => box(index * side, FACES_Y, side, side);
    const digitCell = { ...DIGIT, x: Math.max(TOP_BAR.width, buttons.length * side), y: 0 };
    const [width, height] = [digitCell.x + DIGIT.width, Math.max(DIGIT.height, FACES_Y + side)];
    const panel = (this.panel = new Panel(stage, { width, height }, scale));

    this.topBar = { part: panel.part(TOP_BAR), place: placeOn(place, scale, TOP_BAR) };
    if (showsScore) this.score = panel.add(textBlock({ text: '', size: 46, align: 'left' }), SCORE);
    if (showsHearts) this.hearts = new Hearts(panel);
    panel.add(new DrawingControl(ICONS.pause), PAUSE);
    const outline = { colour: 'ink', width: 6 } as const;
    this.digit = panel.add(textBlock({ text: '', size: 150, colour: 'red', outline }), digitCell);
    this.digitPart = panel.part(digitCell);
    this.pad = new TouchPad(panel, cellOf, place, buttons);
    const target = Math.max(MIN_TARGET_CSS, 68 * scale);
    this.pauseTarget = box(place.x + place.width - target, place.y, target, target);
  }

  draw({ score, hearts }: Game, mostHearts: number, buttons?: TouchButtons, countdown?: Countdown): void {
    this.showScore(score);
    this.hearts?.show(hearts, mostHearts);
    if (countdown) this.digit.text = `${countdown.beat}`;
    this.panel.draw(this.topBar.place, 1, this.topBar.part);
    if (buttons) this.pad.draw(buttons);
    if (countdown) this.drawCountdown(countdown);
  }

  dispose(): void {
    this.panel.dispose();
  }

  private showScore(score: number): void {
    if (!this.score || ++this.scoreAge < FRAMES_A_SCORE || score === this.shownScore) return;
    this.score.text = formatNumber(score);
    this.shownScore = score;
    this.scoreAge = 0;
  }

  private drawCountdown({ spent }: Countdown): void {
    const { panel, page } = this;
    const place = placeOn(page.place, page.scale, grow(DIGIT, -14 * spent));
    panel.draw(place, 1 - spent ** 4, this.digitPart);
  }
}
