import { Camera } from '@babylonjs/core/Cameras/camera.pure.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.pure.js';
import { expect, it } from 'vitest';
import { box } from '../../src/engine/render/box.ts';
import { FLOATS_A_RECORD, MARGIN } from '../../src/engine/render/sprite-record.ts';
import { createBot, createGame } from '../../src/headless.ts';
import { climbAtlas } from '../../src/ui/modes/climb/views/climb-atlas.ts';
import { ClimbView } from '../../src/ui/modes/climb/views/climb-view.ts';
import { standInStage } from '../support/canvas.ts';

/** How far down the screen, in pixels, the mesh shows the centre of the first quad cut from `frame`. */
function screenYOf(stage, batch, frame) {
  const { node } = batch.mesh;
  const floats = node.getVertexBuffer('near0').getData();
  const records = Array.from({ length: node.subMeshes[0].indexCount / 6 }, (_, quad) =>
    floats.subarray(MARGIN + quad * FLOATS_A_RECORD),
  );
  const [x, y] = records.find(
    (record) => record[6] === Math.fround(frame.left) && record[7] === Math.fround(frame.top),
  );
  const centre = new Vector3(x, y, 0);
  const viewport = stage.camera.viewport.toGlobal(540, 960);
  return Vector3.Project(centre, node.getWorldMatrix(), stage.scene.getTransformMatrix(), viewport).y;
}

it('holds the camera and the hopper in place above the middle, while the world root moves', () => {
  const { stage } = standInStage();
  stage.resize(540, 960, 1);
  stage.placePage(box(0, 0, 540, 960), 1);
  const { frames } = climbAtlas();
  const game = createGame({ mode: 'classic', seed: 3 });
  const bot = createBot(game);
  const view = new ClimbView({
    stage,
    frames,
    game,
    best: 0,
    sound: { play() {}, sustain() {}, music() {} },
  });
  const cameraAtStart = stage.camera.position.asArray();

  const shown = [];
  while (game.score < 1500) {
    game.step(bot());
    view.draw(1, 0);
    stage.render();
    if (game.hoppers[0].velocityY <= 0) continue;
    shown.push({
      isLocked: game.cameraY > game.previousCameraY,
      cameraY: game.cameraY,
      rootY: stage.worldRoot.position.y,
      hopperY: screenYOf(stage, stage.front, frames['hopper-rise']),
      platformY: screenYOf(stage, stage.world, frames['platform-normal']),
      platformHeight: game.platforms.find(({ variant }) => variant === 'normal').y,
    });
  }

  const locked = shown.filter(({ isLocked }) => isLocked);
  expect(locked.length).toBeGreaterThan(100);
  for (const { cameraY, rootY, hopperY, platformY, platformHeight } of locked) {
    expect(hopperY).toBeCloseTo(480, 0);
    expect(rootY).toBe(-cameraY);
    expect(platformY).toBeCloseTo(960 - (platformHeight - cameraY), 1);
  }
  const [first, second] = shown;
  expect([first.hopperY - second.hopperY, first.rootY - second.rootY]).toEqual([expect.closeTo(5, 1), 0]);
  expect(stage.camera.position.asArray()).toEqual(cameraAtStart);
  expect(stage.camera.mode).toBe(Camera.ORTHOGRAPHIC_CAMERA);
});
