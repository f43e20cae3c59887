import type { TouchButtons } from '../../engine/host/input/touch-buttons.ts';
import type { Frame } from '../../engine/render/atlas.ts';
import { box, grow, placeOn, type Box } from '../../engine/render/box.ts';
import { Panel } from '../../engine/render/panel.ts';
import type { Stage } from '../../engine/render/stage.ts';
import type { Game } from '../../engine/sim/game.ts';
import type { Sheet } from '../layout.ts';
import { textBlock, type TextBlock } from '../widgets/text-block.ts';
import type { Countdown } from './countdown.ts';
import { DIGIT_CELLS, ScoreDigits } from './score-digits.ts';
import { STATUS, StatusCorner } from './status-corner.ts';
import { TouchPad, type PadButton } from './touch-pad.ts';

/** On the page. */
const COUNTDOWN = box(200, 190, 140, 170);
const MIN_TARGET_CSS = 44;

/** Score, hearts, pause, on-screen buttons and countdown. They share one panel, and so one draw call. */
export class Hud {
  /** Where a press pauses, in CSS pixels. */
  readonly pauseTarget: Box;
  private readonly panel: Panel;
  private readonly score: ScoreDigits;
  private readonly status: StatusCorner;
  private readonly pad: TouchPad;
  private readonly beat: { readonly block: TextBlock; readonly part: Frame };

  constructor(
    stage: Stage,
    private readonly page: Sheet,
    private readonly showsHearts: boolean,
    private readonly showsScore: boolean,
    buttons: readonly PadButton[] = [],
  ) {
    const { place, scale } = page;
    const faces = buttons.map((button) => placeOn(place, 1 / scale, button.place));
    const { panel, cells } = Panel.withCells(stage, [STATUS, COUNTDOWN, ...DIGIT_CELLS, ...faces], scale);
    const [statusCell, beatCell] = cells.splice(0, 2) as [Box, Box];
    this.panel = panel;
    this.status = new StatusCorner(panel, statusCell, page);
    this.score = new ScoreDigits(panel, cells.splice(0, DIGIT_CELLS.length), page);
    this.pad = new TouchPad(panel, cells, place, buttons);
    const block = textBlock({ text: '', size: 150, colour: 'red', outline: { colour: 'ink', width: 6 } });
    this.beat = { block: panel.add(block, beatCell), part: panel.part(beatCell) };
    const side = Math.max(MIN_TARGET_CSS, 68 * scale);
    this.pauseTarget = box(place.x + place.width - side, place.y, side, side);
  }

  draw({ score, hearts }: Game, mostHearts: number, buttons?: TouchButtons, countdown?: Countdown): void {
    if (this.showsScore) this.score.draw(score);
    if (this.showsHearts) this.status.draw(hearts, mostHearts);
    else this.status.draw(0, 0);
    if (buttons) this.pad.draw(buttons);
    if (countdown) this.drawCountdown(countdown);
    this.panel.paint();
  }

  dispose(): void {
    this.panel.dispose();
  }

  private drawCountdown({ beat, spent }: Countdown): void {
    const { place, scale } = this.page;
    this.beat.block.text = `${beat}`;
    this.panel.draw(placeOn(place, scale, grow(COUNTDOWN, -14 * spent)), 1 - spent ** 4, this.beat.part);
  }
}
