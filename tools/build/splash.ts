import { paintHopper } from '../../assets/art/climb/hopper.ts';
import { PLATFORM_ART } from '../../assets/art/climb/platforms.ts';
import { ICONS, paintDrop } from '../../assets/art/icons.ts';
import { PALETTE } from '../../assets/art/palette.ts';
import { drawing } from '../../assets/art/pen.ts';
import type { Drawing } from '../../src/engine/render/drawing.ts';
import { PAGE_WIDTH } from '../../src/engine/sim/units.ts';
import * as places from '../../src/ui/shell/title-places.ts';
import { toSvg } from './svg-canvas.ts';

const { TITLE, LOGO } = places;
const DROP_COLOURS = [PALETTE.green, PALETTE.yellow, PALETTE.red];

const cornerOf = ({ width, height }: Drawing, size: number, x: number, y: number): string =>
  `left:${(x - (width * size) / 2).toFixed(1)}px;top:${(y - (height * size) / 2).toFixed(1)}px`;

const placed = (art: Drawing, size: number, x: number, y: number): string =>
  toSvg(art, size, `style="${cornerOf(art, size, x, y)}"`);

function hopper(): string {
  const art = drawing(160, 112, paintHopper);
  const style = [
    cornerOf(art, places.HOPPER_SIZE, TITLE.left, TITLE.ground - places.HOPPER_ABOVE),
    `--hop:${places.HOP_SECONDS}s`,
    `--start:-${places.FIRST_MOMENT.toFixed(2)}s`,
    `--across:${TITLE.right - TITLE.left}px`,
    `--up:${-TITLE.hopHeight}px`,
  ];
  return toSvg(art, places.HOPPER_SIZE, `class="hopper" style="${style.join(';')}"`);
}

/** What `#splash` holds. See src/ui/shell/splash.css. */
export function splashHtml(): string {
  const drops = DROP_COLOURS.map((colour, place) =>
    toSvg(
      drawing(30, 36, (pen) => paintDrop(pen, colour)),
      1.7,
      `style="--place:${place}"`,
    ),
  );
  return [
    placed(ICONS.logo, LOGO.height / ICONS.logo.height, PAGE_WIDTH / 2, LOGO.top + LOGO.height / 2),
    ...[TITLE.left, TITLE.right].map((x) =>
      placed(PLATFORM_ART['platform-normal'], places.PLATFORM_SIZE, x, TITLE.ground + places.PLATFORM_BELOW),
    ),
    hopper(),
    `<div class="drops">${drops.join('')}</div>`,
  ].join('');
}
