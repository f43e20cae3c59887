import { everyFrame } from '../../../src/engine/host/lifecycle.ts';
import { Atlas, type Frame } from '../../../src/engine/render/atlas.ts';
import { createEngine } from '../../../src/engine/render/create-engine.ts';
import { Stage } from '../../../src/engine/render/stage.ts';
import { PICTURES, populate, SCENE, type Body } from './sprite-scene.ts';

const stage = new Stage(createEngine(document.body.appendChild(document.createElement('canvas'))));
const atlas = new Atlas(Object.fromEntries(PICTURES.entries()));
stage.resize(SCENE.width, SCENE.height, 1);
stage.placePage(stage.viewport, 1);
stage.useAtlas(atlas);

const sprites: (Body & { frame: Frame })[] = [];
const move = populate((picture, x, y) => {
  const sprite = { frame: atlas.frames[picture] as Frame, x, y, rotation: 0 };
  sprites.push(sprite);
  return sprite;
});

everyFrame(() => {
  move();
  // The scene has y down, as both libraries do.
  for (const { frame, x, y, rotation } of sprites)
    stage.world.draw(frame, x, SCENE.height - y, 1, 1, -rotation);
  stage.render();
});
