import { Application, Rectangle, Texture } from 'pixi.js';
import { paintSheet, PICTURES, SCENE, SIDE } from '../page/sprite-scene.ts';

export async function startPixi(): Promise<{ app: Application; textures: Texture[] }> {
  const app = new Application();
  await app.init({ ...SCENE, preference: 'webgl', backgroundAlpha: 0 });
  document.body.append(app.canvas);
  // Nothing is clicked, so nothing need be hit-tested.
  app.stage.eventMode = 'none';
  const { source } = Texture.from(paintSheet());
  const textures = PICTURES.map(
    (_, index) => new Texture({ source, frame: new Rectangle(index * SIDE, 0, SIDE, SIDE) }),
  );
  return { app, textures };
}
