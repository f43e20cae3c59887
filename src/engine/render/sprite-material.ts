import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.pure.js';
import type { Scene } from '@babylonjs/core/scene.pure.js';

/** The quarters of records that a vertex sees: its own in the middle, and three to each side. */
export const NEAR_QUARTERS = Array.from({ length: 7 }, (_, index) => `near${index}`);

// sprite-record.ts tells what a record holds, and how a vertex finds it.
const vertexSource = `
precision highp float;
attribute vec2 position;
${NEAR_QUARTERS.map((name) => `attribute vec3 ${name};`).join('\n')}
uniform mat4 world;
uniform mat4 viewProjection;
varying vec2 vUv;
varying vec2 vOnScreen;
varying vec4 vTint;

#define BY_CORNER(a, b, c, d) (position.y == 0.0 ? position.x == 0.0 ? a : b : position.x == 0.0 ? c : d)

vec3 bytesOf(float number) {
  return mod(floor(number / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0;
}

void main() {
  vec3 place = BY_CORNER(near3, near2, near1, near0);
  vec3 sizeAndTint = BY_CORNER(near4, near3, near2, near1);
  vec3 uvStart = BY_CORNER(near5, near4, near3, near2);
  vec3 uvEnd = BY_CORNER(near6, near5, near4, near3);

  vec2 arm = vec2(position.x - 0.5, 0.5 - position.y) * sizeAndTint.xy;
  float angle = mod(place.z, radians(360.0));
  if (angle != 0.0) arm = arm * cos(angle) + vec2(-arm.y, arm.x) * sin(angle);
  vec4 placed = world * vec4(place.xy + arm, 0.0, 1.0);
  gl_Position = viewProjection * placed;
  vOnScreen = vec2(placed.x, -placed.y);
  vUv = mix(uvStart.xy, uvEnd.xy, position);

  float alpha = min(uvStart.z, 1.0);
  vec3 alphas = uvEnd.z < 0.0 ? vec3(alpha) : bytesOf(uvEnd.z);
  vTint = vec4(bytesOf(sizeAndTint.z), 1.0) * BY_CORNER(alpha, alphas.x, alphas.y, alphas.z);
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
      attributes: ['position', ...NEAR_QUARTERS],
      uniforms: ['world', 'viewProjection', 'clip'],
      samplers: ['sheet'],
      needAlphaBlending: true,
    },
  );
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  // A mirrored sprite winds the other way.
  material.backFaceCulling = false;
  // Or Babylon would work out the shader's defines again for each draw call.
  material.freeze();
  return material;
}
