import { Engine } from '@babylonjs/core/Engines/engine.pure.js';
import { RegisterStandardEngineExtensions } from '@babylonjs/core/Engines/engineRegistration.pure.js';
import type { ICanvas } from '@babylonjs/core/Engines/ICanvas.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { cpuCanvas } from './cpu-canvas.ts';

/** Throws where the browser gives no WebGL. */
export function createEngine(canvas: HTMLCanvasElement): Engine {
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  RegisterStandardEngineExtensions();
  // Flat sprites in painter's order, whose edges are smoothed by their own alpha.
  const engine = new Engine(canvas, false, { alpha: true, depth: false, stencil: false, audioEngine: false });
  // The GUI paints on these.
  engine.createCanvas = (width, height) => cpuCanvas(width, height).canvas as ICanvas;
  return engine;
}
