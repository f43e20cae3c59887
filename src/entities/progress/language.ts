import * as v from 'valibot';
import { refuseNewer, type StoredFormat } from '../../engine/sim/stored-format.ts';
import { LANGUAGE_KEY } from './language-key.ts';

const VERSION = 1;

const ChoiceSchema = v.object({ version: v.literal(VERSION), language: v.optional(v.string()) });

/** The language that the player picked, if any. It belongs to the device, so a backup neither holds nor changes it. */
export const LANGUAGE_FORMAT: StoredFormat<v.InferOutput<typeof ChoiceSchema>> = {
  key: LANGUAGE_KEY,
  empty: { version: VERSION },
  read(json) {
    refuseNewer(json, VERSION);
    return v.parse(ChoiceSchema, json);
  },
};
