import { BLUEPRINT_MACHINES } from '../../../../../../assets/art/themes/blueprint/machines.ts';
import { BLUEPRINT_MONSTERS } from '../../../../../../assets/art/themes/blueprint/monsters.ts';
import { BLUEPRINT_PLANS } from '../../../../../../assets/art/themes/blueprint/plans.ts';
import { BLUEPRINT_SOUNDS, BLUEPRINT_TUNE } from '../../../../../../assets/sounds/themes/blueprint.ts';
import messages from '../../../../../../assets/text/en/world-blueprint.json';
import { NO_TINT } from '../../../../../engine/render/tint.ts';
import { inward } from '../../../../../entities/climb/rules/v2/themes/blueprint/machines.ts';
import {
  BLADE_LENGTH,
  circleAt,
  wielderOf,
} from '../../../../../entities/climb/rules/v2/themes/blueprint/tools.ts';
import { translator } from '../../../../text/translator.ts';
import { looped } from '../../../../views/animation.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { chapterLook } from '../../views/chapter-looks.ts';
import { drawPose, shownAt, themeScene } from '../theme-scene.ts';
import { craneTells, drawChain, drawRig } from './crane-view.ts';
import { Works } from './works.ts';

const t = translator(messages);

/** The ticks in which a blade shoots out, and those in which it snaps back. */
const BLADE_SNAP = 5;

export const SCENE = themeScene({
  words: () => ({ title: t('title'), tip: t('tip'), finale: t('finale') }),
  paper: { ...chapterLook('blueprint'), paper: 0x2a63a3, ruling: 0x4079b5, margin: TINTS.blue },
  art: { ...BLUEPRINT_MACHINES, ...BLUEPRINT_MONSTERS, ...BLUEPRINT_PLANS },
  backdrop: [
    {
      speed: 0.25,
      every: 300,
      pieces: ['patent', 'clockwork', 'airship', 'truss-bridge'],
      scale: [1.5, 1.8],
      alpha: 0.3,
    },
    { speed: 0.6, every: 520, pieces: ['pipework'], place: 'sides', scale: [1.3, 1.5], alpha: 0.4 },
    { speed: 0.6, every: 84, pieces: ['scaffold'], place: 'walls', alpha: 0.35 },
  ],
  platforms: {
    normal: { frame: 'strip' },
    broken: { frame: 'draft', halves: ['draft-left', 'draft-right'], colour: 'white' },
    switch: { frame: 'plug' },
    belt: {
      frame: 'belt-0',
      sound: BLUEPRINT_SOUNDS.belt,
      draw(batch, belt, pose, brush) {
        pose.frame = looped(['belt-0', 'belt-1', 'belt-2'], brush.moment.seconds, 14);
        pose.scaleX *= inward(belt);
        drawPose(batch, pose, brush);
      },
    },
    gear: {
      frame: 'pedal',
      sound: BLUEPRINT_SOUNDS.cog,
      hidesWake: true,
      draw(batch, gear, pose, brush) {
        const { patrol, lift } = gear;
        if (patrol && lift) {
          const [x, y] = [(patrol.min + patrol.max) / 2, (lift.min + lift.max) / 2];
          const at = shownAt(gear, brush.moment);
          batch.draw(brush.frames.wheel, x, y, 1, 1, Math.atan2(at.y - y, at.x - x));
        }
        drawPose(batch, pose, brush);
      },
    },
  },
  monsters: {
    compass: {
      idle: ['compass-0', 'compass-1'],
      winding: ['compass-poised-0', 'compass-poised-1'],
      acting: ['compass-drawing'],
      dead: 'compass-dead',
      colour: 'pink',
      call: BLUEPRINT_SOUNDS.screw,
      sounds: { winding: BLUEPRINT_SOUNDS.screw, acting: BLUEPRINT_SOUNDS.scratch },
      ending: () => t('end.compass'),
      tells: (compass) => [(share) => circleAt(compass, share)],
      draw(batch, compass, pose, brush) {
        if (compass.act === 'acting') {
          const { x, y } = circleAt(compass, compass.actShare);
          batch.line(brush.frames['compass-leg'], pose.x, pose.y + 14, x, y, 1, NO_TINT);
        }
        drawPose(batch, pose, brush);
      },
    },
    tape: {
      idle: ['tape-0', 'tape-1'],
      winding: ['tape-agape'],
      acting: ['tape-agape'],
      dead: 'tape-dead',
      colour: 'orange',
      facesLeft: true,
      call: BLUEPRINT_SOUNDS.reel,
      sounds: { winding: BLUEPRINT_SOUNDS.reel, acting: BLUEPRINT_SOUNDS.zip },
      ending: () => t('end.tape'),
      tells: ({ x, target }) =>
        target
          ? [
              (share) => ({
                x: target.x + Math.sign(target.x - x) * (share - 0.5) * BLADE_LENGTH,
                y: target.y,
              }),
            ]
          : [],
    },
    crane: {
      idle: ['crane-0', 'crane-1'],
      winding: ['crane-straining'],
      colour: 'yellow',
      call: BLUEPRINT_SOUNDS.hooter,
      sounds: { winding: BLUEPRINT_SOUNDS.hooter, acting: BLUEPRINT_SOUNDS.release },
      ending: () => t('end.crane'),
      tells: craneTells,
      draw(batch, crane, pose, brush) {
        drawRig(batch, crane, brush);
        drawPose(batch, pose, brush);
      },
    },
  },
  attacks: {
    lead: {
      reel: ['lead'],
      draw(batch, lead, pose, brush) {
        const { x, y } = wielderOf(lead, brush.game) ?? lead;
        pose.angle = Math.atan2(pose.y - y, pose.x - x);
        drawPose(batch, pose, brush);
      },
    },
    blade: {
      reel: ['blade'],
      draw(batch, blade, pose, brush) {
        const side = Math.sign(blade.x - (wielderOf(blade, brush.game) ?? blade).x);
        const out = Math.min(
          1,
          blade.ticksLive / BLADE_SNAP,
          (blade.rules.ticks - blade.ticksLive) / BLADE_SNAP,
        );
        pose.x -= (side * (1 - out) * BLADE_LENGTH) / 2;
        pose.scaleX = -side * out;
        pose.alpha = 1;
        drawPose(batch, pose, brush);
      },
    },
    girder: { reel: ['girder'] },
    'wrecking-ball': {
      reel: ['wrecking-ball'],
      draw(batch, _, pose, brush) {
        const crane = brush.game.finale?.boss;
        if (crane) drawChain(batch, shownAt(crane, brush.moment), pose, brush);
        drawPose(batch, pose, brush);
      },
    },
  },
  tune: BLUEPRINT_TUNE,
  effects: (brush) => new Works(brush),
});
