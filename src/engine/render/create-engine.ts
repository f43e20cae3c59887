import { Engine } from '@babylonjs/core/Engines/engine.pure.js';
import { RegisterStandardEngineExtensions } from '@babylonjs/core/Engines/engineRegistration.pure.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';

/** Throws where the browser gives no WebGL. */
export function createEngine(canvas: HTMLCanvasElement): Engine {
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  RegisterStandardEngineExtensions();
  // Flat sprites in painter's order, whose edges are smoothed by their own alpha.
  return new Engine(canvas, false, { alpha: true, depth: false, stencil: false, audioEngine: false });
}
