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

/** With its middle at (x, y). */
function placed(art: Drawing, size: number, x: number, y: number): string {
  const [left, top] = [x - (art.width * size) / 2, y - (art.height * size) / 2];
  return toSvg(art, size, `left:${left.toFixed(1)}px;top:${top.toFixed(1)}px`);
}

/** What `#splash` holds. See src/ui/shell/splash.css. */
export function splashHtml(): string {
  const hopper = places.hopperAt(places.FIRST_MOMENT, TITLE);
  const drops = DROP_COLOURS.map((colour, place) =>
    toSvg(
      drawing(30, 36, (pen) => paintDrop(pen, colour)),
      1.7,
      `--place:${place}`,
    ),
  );
  return [
    placed(ICONS.logo, LOGO.height / ICONS.logo.height, PAGE_WIDTH / 2, LOGO.top + LOGO.height / 2),
    ...[TITLE.left, TITLE.right].map((x) =>
      placed(PLATFORM_ART['platform-normal'], places.PLATFORM_SIZE, x, TITLE.ground + places.PLATFORM_BELOW),
    ),
    placed(drawing(160, 112, paintHopper), places.HOPPER_SIZE, hopper.x, -hopper.y),
    `<div class="drops">${drops.join('')}</div>`,
  ].join('');
}
