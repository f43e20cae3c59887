import { SceneInstrumentation } from '@babylonjs/core/Instrumentation/sceneInstrumentation.js';
import type { Shape } from '../../engine/sim/collision/index.ts';
import { lerp } from '../../engine/sim/scalar.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { PageScene } from '../shell/scene.ts';
import type { Stage } from '../../engine/render/stage.ts';
import { fontOf, TINTS } from '../views/common-atlas.ts';

const CIRCLE_SIDES = 20;
const STYLE = { size: 22, tint: TINTS.paper, anchor: 0 };

/** Collision shapes and frame figures, over a run. */
export class DebugView {
  private readonly instruments: SceneInstrumentation;
  private frameMs = 1000 / 60;

  constructor(private readonly stage: Stage) {
    this.instruments = new SceneInstrumentation(stage.scene);
  }

  draw({ game, atlas }: PageScene, elapsedMs: number): void {
    const { stage } = this;
    this.frameMs = lerp(this.frameMs, elapsedMs, 0.05);
    if (!game) return;

    const shapes = game.shapes();
    for (const corners of shapes.flatMap(outlines)) {
      corners.forEach((from, index) => {
        const to = corners[(index + 1) % corners.length] ?? from;
        stage.front.line(
          atlas.frames.rule,
          from.x,
          from.y - game.cameraY,
          to.x,
          to.y - game.cameraY,
          1,
          TINTS.red,
        );
      });
    }

    const lines = [
      `${(1000 / this.frameMs).toFixed(0)} fps · ${this.instruments.drawCallsCounter.current} draw calls · ${shapes.length} shapes`,
      `seed ${game.seed} · tick ${game.tick}`,
      'comma stops and starts · full stop steps',
    ];
    const font = fontOf(atlas.frames);
    stage.front.stretch(atlas.frames.solid, 175, 42, 350, 84, 0.7, TINTS.ink);
    lines.forEach((line, row) => font.draw(stage.front, line, 8, 68 - row * 26, STYLE));
  }
}

/** A shape as closed loops of corners. */
function outlines(shape: Shape): (readonly Vec[])[] {
  switch (shape.kind) {
    case 'point':
      return [ring(shape.at, 2)];
    case 'segment':
      return [[shape.a, shape.b]];
    case 'circle':
      return [ring(shape.centre, shape.radius)];
    case 'rect': {
      const { x, y } = shape.min;
      const [right, top] = [x + shape.size.x, y + shape.size.y];
      return [[shape.min, { x: right, y }, { x: right, y: top }, { x, y: top }]];
    }
    case 'polygon':
      return [shape.points];
    case 'compound':
      return shape.parts.flatMap(outlines);
  }
}

const ring = ({ x, y }: Vec, radius: number): Vec[] =>
  Array.from({ length: CIRCLE_SIDES }, (_, side) => {
    const angle = (2 * Math.PI * side) / CIRCLE_SIDES;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
