import { SKY_BACKDROP } from '../../../../../../assets/art/themes/sky/backdrop.ts';
import { SKY_MONSTERS } from '../../../../../../assets/art/themes/sky/monsters.ts';
import { BALLOON_DROP, SKY_PLATFORMS } from '../../../../../../assets/art/themes/sky/platforms.ts';
import { SKY_SOUNDS, SKY_TUNE } from '../../../../../../assets/sounds/themes/sky.ts';
import messages from '../../../../../../assets/text/en/world-sky.json';
import { driftShare } from '../../../../../entities/climb/rules/v2/themes/sky/platforms.ts';
import { translator } from '../../../../text/translator.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { drawPose, themeScene } from '../theme-scene.ts';
import { drawBreath, Weather } from './weather.ts';

const t = translator(messages);

/** A cloud or a balloon shivers from this share of its way on, since it is about to burst. */
const SHIVERS_FROM = 0.7;
const shiver = (share: number, seconds: number): number =>
  share > SHIVERS_FROM ? 0.06 * Math.sin(seconds * 45) : 0;

export const SCENE = themeScene({
  words: () => ({ title: t('title'), tip: t('tip'), finale: t('finale') }),
  paper: {
    paper: 0xc4e4fa,
    ruling: 0xd8eefc,
    margin: TINTS.white,
    rowHeight: 120,
    pen: 0x46699a,
    accent: 'yellow',
  },
  art: { ...SKY_PLATFORMS, ...SKY_MONSTERS, ...SKY_BACKDROP },
  backdrop: [
    { speed: 0.12, every: 1200, pieces: ['sun', 'rainbow'], scale: [1.7, 2], alpha: 0.6 },
    {
      speed: 0.25,
      every: 190,
      pieces: ['cloud-bank', 'cloud-bank', 'flock'],
      scale: [1.5, 2.6],
      alpha: 0.45,
      drift: 5,
    },
    { speed: 0.5, every: 900, pieces: ['bunting'], place: 'across', scale: [1.5, 1.5], alpha: 0.7, sway: 5 },
    {
      speed: 0.65,
      every: 560,
      pieces: ['kite-red', 'kite-green'],
      place: 'sides',
      scale: [1.2, 1.5],
      alpha: 0.8,
      sway: 12,
    },
  ],
  platforms: {
    normal: { frame: 'winged-0', reel: ['winged-0', 'winged-0', 'winged-1', 'winged-1'], colour: 'yellow' },
    moving: {
      frame: 'paper-plane',
      draw(batch, { x, previousX }, pose, brush) {
        if (x > previousX) pose.scaleX *= -1;
        drawPose(batch, pose, brush);
      },
    },
    cloud: {
      frame: 'cloud-dozing',
      colour: 'white',
      sound: SKY_SOUNDS.sigh,
      draw(batch, cloud, pose, brush) {
        const share = driftShare(cloud);
        if (share > 0) pose.frame = 'cloud-sinking';
        pose.angle = shiver(share, brush.moment.seconds);
        drawPose(batch, pose, brush);
      },
    },
    balloon: {
      frame: 'balloons',
      colour: 'red',
      sound: SKY_SOUNDS.squeak,
      hidesWake: true,
      draw(batch, balloon, pose, brush) {
        const { seconds } = brush.moment;
        const share = driftShare(balloon);
        pose.y -= BALLOON_DROP;
        pose.scaleX *= 1 + 0.15 * share;
        pose.angle =
          0.04 * Math.sin(seconds * 2 + balloon.id) - 0.06 * brush.game.wind + shiver(share, seconds);
        drawPose(batch, pose, brush);
      },
    },
  },
  monsters: {
    magpie: {
      idle: ['magpie-0', 'magpie-1'],
      winding: ['magpie-cawing', 'magpie-0'],
      acting: ['magpie-cawing'],
      dead: 'magpie-dead',
      colour: 'violet',
      facesLeft: true,
      call: SKY_SOUNDS.chatter,
      sounds: { winding: SKY_SOUNDS.chatter, acting: SKY_SOUNDS.swoop },
      ending: () => t('end.magpie'),
      draw(batch, { act, actShare }, pose, brush) {
        const { frames, moment } = brush;
        pose.y += 4 * Math.sin(moment.seconds * 6);
        // Its loot shrinks away, so that nobody takes it for a step.
        const loot = act === 'resting' ? 0.8 - 1.6 * actShare : 0;
        if (loot > 0)
          batch.draw(frames['winged-1'], pose.x, pose.y - 48, loot, loot, 0.4 * Math.sin(moment.seconds * 9));
        drawPose(batch, pose, brush);
      },
    },
    huffer: {
      idle: ['huffer-0', 'huffer-1'],
      winding: ['huffer-full'],
      acting: ['huffer-blowing'],
      dead: 'huffer-dead',
      colour: 'violet',
      facesLeft: true,
      hidesAim: true,
      call: SKY_SOUNDS.sigh,
      sounds: { winding: SKY_SOUNDS.inhale, acting: SKY_SOUNDS.huff },
      ending: () => t('end.huffer'),
      draw(batch, huffer, pose, brush) {
        drawBreath(batch, huffer, brush);
        drawPose(batch, pose, brush);
      },
    },
    storm: {
      idle: ['storm'],
      isBehind: true,
      winding: ['storm-charged'],
      acting: ['storm-charged'],
      colour: 'ink',
      hidesAim: true,
      call: SKY_SOUNDS.grumble,
      sounds: { winding: SKY_SOUNDS.grumble, acting: SKY_SOUNDS.crackle },
      ending: () => t('end.storm'),
    },
  },
  attacks: { lightning: { reel: ['bolt'], sound: SKY_SOUNDS.thunder } },
  tune: SKY_TUNE,
  effects: (brush) => new Weather(brush),
});
