import { Particle, ParticleContainer, type Texture } from 'pixi.js';
import { populate } from '../page/sprite-scene.ts';
import { startPixi } from './pixi-app.ts';

void startPixi().then(({ app, textures }) => {
  const container = new ParticleContainer({ dynamicProperties: { position: true, rotation: true } });
  app.stage.addChild(container);
  app.ticker.add(
    populate((picture, x, y) =>
      container.addParticle(
        new Particle({ texture: textures[picture] as Texture, x, y, anchorX: 0.5, anchorY: 0.5 }),
      ),
    ),
  );
});
