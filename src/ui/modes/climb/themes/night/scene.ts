import { NIGHT_MONSTERS } from '../../../../../../assets/art/themes/night/monsters.ts';
import { NIGHT_PLATFORMS } from '../../../../../../assets/art/themes/night/platforms.ts';
import { DUSK, NIGHT_TOWN } from '../../../../../../assets/art/themes/night/town.ts';
import { NIGHT_SOUNDS, NIGHT_TUNE } from '../../../../../../assets/sounds/themes/night.ts';
import messages from '../../../../../../assets/text/en/world-night.json';
import { tintOf } from '../../../../../engine/render/tint.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import { leapAt } from '../../../../../entities/climb/rules/v2/themes/night/cat.ts';
import { nerveOf } from '../../../../../entities/climb/rules/v2/themes/night/ghost.ts';
import { reachOf } from '../../../../../entities/climb/rules/v2/themes/night/light.ts';
import { translator } from '../../../../text/translator.ts';
import { looped } from '../../../../views/animation.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { drawPose, themeScene } from '../theme-scene.ts';
import { Nightfall } from './nightfall.ts';

const t = translator(messages);

/** The share of its nerve at which the ghost begins to peek. */
const PEEKS_FROM = 0.3;

export const SCENE = themeScene({
  words: () => ({ title: t('title'), tip: t('tip'), unarmedTip: t('unarmed-tip'), finale: t('finale') }),
  paper: {
    paper: tintOf(DUSK),
    ruling: 0x7875b8,
    margin: TINTS.yellow,
    rowHeight: 40,
    pen: 0xe6e2ff,
    accent: 'yellow',
  },
  art: { ...NIGHT_PLATFORMS, ...NIGHT_MONSTERS, ...NIGHT_TOWN },
  backdrop: [
    { speed: 0.2, every: 260, pieces: ['night-cloud'], scale: [1.2, 1.9], drift: 7, alpha: 0.7 },
    {
      speed: 0.55,
      every: 200,
      pieces: ['gabled', 'belfry', 'bough', 'gabled', 'gabled'],
      place: 'sides',
      scale: [1.5, 1.8],
    },
  ],
  platforms: {
    normal: { frame: 'roof' },
    roost: { frame: 'roost', colour: 'violet' },
    lantern: { frame: 'lantern' },
    lamp: {
      frame: 'bracket',
      draw(batch, lamp, pose, brush) {
        const swing = 0.07 * Math.sin(brush.moment.seconds * 2 + lamp.id);
        const frame = brush.frames[reachOf(lamp) > 0 ? 'lamp-lit' : 'lamp-out'];
        batch.draw(frame, pose.x + 30 * swing, pose.y - 38, 1, 1, swing);
        drawPose(batch, pose, brush);
      },
    },
    candle: {
      frame: 'candle',
      fades: true,
      draw(batch, _, pose, brush) {
        drawPose(batch, pose, brush);
        batch.draw(
          brush.frames[looped(['wick-0', 'wick-1'] as const, brush.moment.seconds, 5)],
          pose.x,
          pose.y + 26,
        );
      },
    },
  },
  monsters: {
    moth: {
      idle: ['luna-0', 'luna-1'],
      winding: ['luna-spread'],
      acting: ['luna-spread', 'luna-beat'],
      dead: 'luna-dead',
      colour: 'green',
      call: NIGHT_SOUNDS.flutter,
      sounds: { acting: NIGHT_SOUNDS.flutter },
      ending: () => t('end.moth'),
    },
    cat: {
      idle: ['cat-0', 'cat-1'],
      winding: ['cat-crouched-0', 'cat-crouched-1'],
      acting: ['cat-leaping'],
      dead: 'cat-dead',
      colour: 'orange',
      facesLeft: true,
      call: NIGHT_SOUNDS.mew,
      sounds: { winding: NIGHT_SOUNDS.mew, acting: NIGHT_SOUNDS.hiss },
      ending: () => t('end.cat'),
      tells: (cat) => [(share) => leapAt(cat, cat.target ?? cat, share)],
    },
    ghost: {
      idle: ['ghost-0', 'ghost-1'],
      winding: ['ghost-puffed'],
      acting: ['ghost-puffed'],
      dead: 'ghost-hiding',
      colour: 'white',
      call: NIGHT_SOUNDS.moan,
      sounds: { winding: NIGHT_SOUNDS.moan, acting: NIGHT_SOUNDS.puff },
      ending: () => t('end.ghost'),
      draw(batch, ghost, pose, brush) {
        const nerve = nerveOf(ghost);
        if (nerve < 1 && ghost.act !== 'winding') {
          pose.frame = nerve < PEEKS_FROM ? 'ghost-hiding' : 'ghost-peeking';
          pose.alpha = lerp(0.5, 0.85, nerve);
        } else pose.y += 5 * Math.sin(brush.moment.seconds * 4);
        drawPose(batch, pose, brush);
      },
    },
  },
  attacks: { wisp: { reel: ['wisp-0', 'wisp-1'], fit: 'heading' } },
  tune: NIGHT_TUNE,
  effects: (brush) => new Nightfall(brush),
});
