// The sea's dangers, where one sprite would not show what they do.
import { PUFFED_ART_RADIUS } from '../../../../../../assets/art/themes/sea/creatures.ts';
import type { SEA_ART } from '../../../../../../assets/art/themes/sea/index.ts';
import { clamp, lerp } from '../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import type { Attack } from '../../../../../entities/climb/attack.ts';
import type { Monster } from '../../../../../entities/climb/monster.ts';
import { PUFFED_RADIUS, puffOf } from '../../../../../entities/climb/rules/v2/themes/sea/fish.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { drawPose, type Drawn } from '../theme-scene.ts';

type Draw<Thing> = NonNullable<Drawn<keyof typeof SEA_ART, Thing>['draw']>;

const RING_DASHES = 26;
const ARC_JOINTS = 7;
/** Pixels of an arm that show while it only threatens. */
const PEEK = 64;
/** The share of its warning, and of its time out, that an arm takes to strike and to draw back. */
const THRUST = { out: 0.08, back: 0.15 };

/** A ring of dashes shows how far it will swell, and fills as it gulps. */
export const drawPuffer: Draw<Monster> = (batch, puffer, pose, brush) => {
  const { x, y, act, actShare, width } = puffer;
  if (act === 'winding') {
    batch.stretch(
      brush.frames.dot,
      x,
      y,
      2.2 * PUFFED_RADIUS,
      2.2 * PUFFED_RADIUS,
      0.25 * actShare,
      TINTS.red,
    );
    for (let dash = 0; dash < RING_DASHES; dash++) {
      const angle = (2 * Math.PI * dash) / RING_DASHES;
      const [atX, atY] = [x + PUFFED_RADIUS * Math.sin(angle), y + PUFFED_RADIUS * Math.cos(angle)];
      const alpha = dash < actShare * RING_DASHES ? 1 : 0.5;
      batch.draw(brush.frames['danger-dash'], atX, atY, 1, alpha * 1.2, -angle, alpha);
    }
  }
  const radius = PUFFED_RADIUS * puffOf(puffer);
  if (radius > width / 2) {
    pose.frame = 'puffed';
    pose.scaleX = pose.scaleY = radius / PUFFED_ART_RADIUS;
    pose.angle = 0.08 * Math.sin(brush.moment.seconds * 9);
  }
  drawPose(batch, pose, brush);
};

/** An arc crackles from the eel to the platform that it charges. */
export const drawEel: Draw<Monster> = (batch, { act, target, x, top }, pose, brush) => {
  const { frames, moment } = brush;
  if (act === 'acting' && target) {
    const flip = Math.floor(moment.seconds * 10) % 2 ? 1 : -1;
    let [fromX, fromY] = [x, top - 20];
    for (let joint = 1; joint <= ARC_JOINTS; joint++) {
      const kink = joint === ARC_JOINTS ? 0 : flip * (joint % 2 ? 12 : -12);
      const toX = lerp(x, target.x, joint / ARC_JOINTS) + kink;
      const toY = lerp(top - 20, target.y, joint / ARC_JOINTS) + kink;
      batch.line(frames.crackle, fromX, fromY, toX, toY, 1, TINTS.white);
      [fromX, fromY] = [toX, toY];
    }
    batch.draw(frames.sparks, target.x, target.y - 8, flip, 1);
  }
  drawPose(batch, pose, brush);
};

export const drawOctopus: Draw<Monster> = (batch, _, pose, brush) => {
  const stroke = 0.05 * Math.sin(brush.moment.seconds * 5);
  pose.scaleX *= 1 + stroke;
  pose.scaleY *= 1 - stroke;
  drawPose(batch, pose, brush);
};

/** Its tip beckons from the page's edge, and then it shoots across. */
export const drawArm: Draw<Attack> = (
  batch,
  { x, y, width, warning, ticksLive, rules },
  { alpha },
  brush,
) => {
  const { arm } = brush.frames;
  const thrust = clamp(1 - (1 - warning) / THRUST.out, 0, 1);
  const held = clamp((1 - ticksLive / rules.ticks) / THRUST.back, 0, 1);
  const reach = lerp(PEEK * Math.min(1, 4 * warning), width + 24, thrust) * held;
  const inward = x < PAGE_WIDTH / 2 ? 1 : -1;
  const edge = x - (inward * width) / 2;
  const flex = 1 + 0.1 * Math.sin(brush.moment.seconds * 16);
  batch.draw(arm, edge + inward * (reach - arm.width / 2), y, inward, flex, 0, alpha);
};
