// Checks what version 2 adds to a level.
import type { Problem } from '../../../../engine/sim/problem.ts';
import type { Device } from '../devices.ts';
import { deviceFault, marchFault, motionFault } from '../faults.ts';
import type { Level } from '../level.ts';
import { MAX_DEVICES, MAX_PORTALS } from '../limits.ts';
import { problem } from '../problem.ts';
import { LevelFault, quote, type Reading } from '../reading.ts';
import type { JsonPath } from './json-document.ts';

export function checkSecondVersion(level: Level, path: JsonPath, reading: Reading<JsonPath>): void {
  const { obstacles, devices = [], marches = [] } = level;
  if (devices.length > MAX_DEVICES) {
    throw reading.refusal(
      [...path, 'devices', MAX_DEVICES],
      problem('device.too-many', { most: MAX_DEVICES }),
    );
  }
  const spare = devices.filter(({ type }) => type === 'portal')[MAX_PORTALS];
  if (spare) {
    const place = [...path, 'devices', devices.indexOf(spare)];
    throw reading.refusal(place, problem('device.portals', { most: MAX_PORTALS }));
  }

  const refuse = (list: string, index: number, fault: Problem | undefined): void => {
    if (fault) throw new LevelFault([...path, list, index], fault);
  };
  obstacles.forEach((obstacle, at) => refuse('obstacles', at, motionFault(obstacle, level)));
  devices.forEach((device, at) => refuse('devices', at, deviceFault(device, level)));
  marches.forEach((march, at) => refuse('marches', at, marchFault(march, marches.slice(0, at), level)));
  devices.forEach((device, at) => {
    const lack = lackOf(device, devices);
    if (lack) reading.warn([...path, 'devices', at], lack);
  });
}

/** Only a warning, since a level that is being made has one before the other. */
function lackOf(device: Device, devices: readonly Device[]): Problem | undefined {
  if (!('colour' in device)) return undefined;
  const { type, colour } = device;
  const isPaired = devices.some(
    (other) => 'colour' in other && other.colour === colour && other.type !== type,
  );
  return isPaired ? undefined : problem(`device.lone-${type}`, { colour: quote(colour) });
}

/** The path of every field in `written`, however deep, that reading it into `read` has dropped. */
export function droppedFields(written: unknown, read: unknown, path: JsonPath): JsonPath[] {
  if (!isObject(written) || !isObject(read)) return [];
  return Object.entries(written).flatMap(([key, value]) => {
    const place = [...path, Array.isArray(written) ? Number(key) : key];
    return Object.hasOwn(read, key) ? droppedFields(value, read[key], place) : [place];
  });
}

const isObject = (json: unknown): json is Record<string, unknown> =>
  typeof json === 'object' && json !== null;
