import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure.js';
import type { Scene } from '@babylonjs/core/scene.pure.js';

const vertexSource = `
precision highp float;
attribute vec2 position;
attribute vec2 uv;
attribute vec4 tint;
uniform mat4 world;
uniform mat4 viewProjection;
varying vec2 vUv;
varying vec2 vOnScreen;
varying vec4 vTint;
void main() {
  vec4 placed = world * vec4(position, 0.0, 1.0);
  vUv = uv;
  vOnScreen = vec2(placed.x, -placed.y);
  vTint = vec4(tint.rgb * tint.a, tint.a);
  gl_Position = viewProjection * placed;
}`;

const fragmentSource = `
precision highp float;
uniform sampler2D sheet;
uniform vec4 clip;
varying vec2 vUv;
varying vec2 vOnScreen;
varying vec4 vTint;
void main() {
  vec2 inside = step(clip.xy, vOnScreen) * step(vOnScreen, clip.zw);
  gl_FragColor = texture2D(sheet, vUv) * vTint * inside.x * inside.y;
}`;

/** Unlit, tinted quads from a premultiplied texture, cut off outside a box on the screen. */
export function createSpriteMaterial(scene: Scene): ShaderMaterial {
  const material = new ShaderMaterial(
    'sprites',
    scene,
    { vertexSource, fragmentSource, spectorName: 'sprites' },
    {
      attributes: ['position', 'uv', 'tint'],
      uniforms: ['world', 'viewProjection', 'clip'],
      samplers: ['sheet'],
      needAlphaBlending: true,
    },
  );
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  material.disableDepthWrite = true;
  // A mirrored sprite winds the other way.
  material.backFaceCulling = false;
  // Or Babylon would work out the shader's defines again for each draw call.
  material.freeze();
  return material;
}
