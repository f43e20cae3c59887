import { Sprite } from 'pixi.js';
import { populate } from '../page/sprite-scene.ts';
import { startPixi } from './pixi-app.ts';

void startPixi().then(({ app, textures }) => {
  app.ticker.add(
    populate((picture, x, y) =>
      app.stage.addChild(new Sprite({ texture: textures[picture], x, y, anchor: 0.5 })),
    ),
  );
});
