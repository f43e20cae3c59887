// Draws one picture through the stage and again on a plain canvas, so that drawing.spec.ts can compare them.
import { Atlas } from '../../../src/engine/render/atlas.ts';
import { box } from '../../../src/engine/render/box.ts';
import { cpuCanvas } from '../../../src/engine/render/cpu-canvas.ts';
import { createEngine } from '../../../src/engine/render/create-engine.ts';
import { DrawingControl } from '../../../src/engine/render/drawing-control.ts';
import { moveControl, Panel } from '../../../src/engine/render/panel.ts';
import { Stage } from '../../../src/engine/render/stage.ts';
import { hexOf } from '../../../src/engine/render/tint.ts';

const SIDE = 400;
/** As high as a long climb gets. */
const CAMERA_Y = 200_000;

const filled = (width, height, path, colour = 'white') => ({
  width,
  height,
  paint(context) {
    context.fillStyle = colour;
    context.fill(new Path2D(path));
  },
});
/** No turn or mirror leaves it as it was. */
const flag = (colour?) => filled(64, 40, 'M-30 -18 H30 V0 H-10 V18 H-30 Z', colour);
const SQUARE = { ...filled(40, 40, 'M-30 -30 H30 V30 H-30 Z'), bleeds: true };
const POLE = filled(40, 380, 'M-16 -186 H16 L0 186 Z', 'teal');

const SPRITES = [
  { x: 50, y: 350, scaleX: 1, scaleY: 1, angle: 0, alpha: 1, tint: 0xffffff },
  { x: 150, y: 340, scaleX: 1, scaleY: 1, angle: 0.6, alpha: 1, tint: 0xff8001 },
  { x: 250, y: 340, scaleX: -1, scaleY: 1.5, angle: -2, alpha: 0.5, tint: 0x0180ff },
  { x: 50, y: 240, scaleX: 1, scaleY: -1, angle: 100, alpha: 3, tint: 0x40c060 },
];

const canvas = document.body.appendChild(document.createElement('canvas'));
const stage = new Stage(createEngine(canvas));
const atlas = new Atlas({ flag: flag(), square: SQUARE });
stage.resize(SIDE, SIDE, 1);
stage.placePage(stage.viewport, 1);
stage.useAtlas(atlas);
stage.scrollTo(0, CAMERA_Y);

// The pole lies across two bands, and the flag moves once it has been painted.
const panel = new Panel(stage, { width: SIDE, height: SIDE }, 1);
panel.add(new DrawingControl(POLE), box(340, 10, POLE.width, POLE.height));
const moved = panel.add(new DrawingControl(flag('purple')), box(200, 200, 64, 40));
panel.paint();
moveControl(moved, box(240, 300, 64, 40));

function drawOnStage() {
  // Enough unseen sprites that the mesh has to grow.
  for (let count = 0; count < 300; count++) stage.world.draw(atlas.frames.flag, 0, 0);
  for (const { x, y, scaleX, scaleY, angle, alpha, tint } of SPRITES)
    stage.world.draw(atlas.frames.flag, x, CAMERA_Y + y, scaleX, scaleY, angle, alpha, tint);
  stage.front.blend(atlas.frames.square, 20, 100, [0, 1, 0, 1]);
  stage.front.blend(atlas.frames.square, 100, 100, [1, 1, 0, 0]);
  panel.paint();
  panel.draw(stage.viewport);
  stage.render();
  const copy = cpuCanvas(SIDE, SIDE);
  copy.drawImage(canvas, 0, 0);
  return copy;
}

function drawOnCanvas() {
  const context = cpuCanvas(SIDE, SIDE);
  const put = (drawing, { x, y, scaleX = 1, scaleY = 1, angle = 0, alpha = 1 }) => {
    context.save();
    context.translate(x, SIDE - y);
    context.rotate(-angle);
    context.scale(scaleX, scaleY);
    context.globalAlpha = Math.min(alpha, 1);
    drawing.paint(context);
    context.restore();
  };
  const fadeIn = (left, ...line) => {
    context.fillStyle = context.createLinearGradient(...line);
    context.fillStyle.addColorStop(0, '#fff0');
    context.fillStyle.addColorStop(1, '#fff');
    context.fillRect(left, 260, 40, 40);
  };
  for (const sprite of SPRITES) put(flag(hexOf(sprite.tint)), sprite);
  fadeIn(20, 20, 0, 60, 0);
  fadeIn(100, 0, 300, 0, 260);
  put(POLE, { x: 360, y: 200 });
  put(flag('purple'), { x: 272, y: 80 });
  return context;
}

/** The red, green and blue of each pixel, over black. */
function coloursOf(context) {
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = 'black';
  context.fillRect(0, 0, SIDE, SIDE);
  return context.getImageData(0, 0, SIDE, SIDE).data.filter((_, index) => index % 4 < 3);
}

/** The sum of the differences, as a share of the sum of the colours that are wanted. */
window.errorShare = () => {
  const [drawn, wanted] = [drawOnStage(), drawOnCanvas()].map(coloursOf);
  const error = wanted.reduce((sum, value, index) => sum + Math.abs(value - drawn[index]), 0);
  return error / wanted.reduce((sum, value) => sum + value, 0);
};

window.loseAndRestore = async () => {
  const { engine } = stage;
  const loser = engine._gl.getExtension('WEBGL_lose_context');
  loser.loseContext();
  await new Promise((lost) => engine.onContextLostObservable.addOnce(() => setTimeout(lost)));
  loser.restoreContext();
  await new Promise((restored) => engine.onContextRestoredObservable.addOnce(restored));
};
