import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readReplay, writeReplay } from '../../../src/engine/replay/replay-text.ts';
import { quantise } from '../../../src/engine/sim/command.ts';
import { hyphenate } from '../../../src/engine/sim/link-text.ts';
import { pack } from '../../../src/engine/sim/packing.ts';
import { endlessGame, keyboardHands, record } from '../../support/recording.ts';

const number = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
const command = fc.record(
  {
    steer: number(2),
    pointerX: number(700),
    fire: fc.boolean(),
    aim: fc.record({ x: number(900), y: number(900) }),
    bump: fc.boolean(),
    use: fc.boolean(),
    choose: fc.nat(3),
  },
  { requiredKeys: [] },
);

const commandsOf = ({
  recording: {
    logs: [log],
  },
}) => Array.from({ length: log.length }, (_, index) => log.at(index));
const forged = (header, ...bytes) =>
  `replay=1.${pack(Uint8Array.from([...strToU8(`${JSON.stringify(header)}\n`), ...bytes]))}`;
const MINUTE = 7500;

describe('a replay as text', () => {
  const replay = { ...record(endlessGame(), keyboardHands(1), 3 * MINUTE), name: '<b>Zoë</b> 🙂' };
  const text = writeReplay(replay);

  it('gives back every command as the game saw it', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(command, fc.integer({ min: 1, max: 4 })), { maxLength: 30 }), (runs) => {
        const commands = runs.flatMap(([command, ticks]) => Array(ticks).fill(command));
        const left = [...commands];
        const written = writeReplay(record(endlessGame(), () => left.shift(), commands.length));
        expect(commandsOf(readReplay(written))).toEqual(commands.map(quantise));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('fits three busy minutes at the keyboard in a link of 2,000 characters', () => {
    const link = `https://games.example.org/inkhop/#${hyphenate(text)}`;
    console.log(`A 3-minute link: ${link.length} characters`);
    expect(link.length).toBeLessThanOrEqual(2000);
    expect(readReplay(link)).toEqual(replay);
  });

  it.each([
    ['a byte-order mark and CRLF', `\uFEFF${text}\r\n\r\n`],
    ['wrapped lines', text.replace(/.{72}/g, '$&\r\n')],
    ['a link in brackets', `<https://example.org/?a=1#${text}>.`],
  ])('is read whole with %s', (_, saved) => {
    expect(readReplay(saved)).toEqual(replay);
  });

  it('holds three hours, and no more', () => {
    expect(
      readReplay(writeReplay(record(endlessGame(), keyboardHands(2), 180 * MINUTE))).recording.ticks,
    ).toBe(180 * MINUTE);
    expect(record(endlessGame(), () => ({}), 180 * MINUTE + 1).recording).toBeUndefined();
  });

  it.each([
    ['other text', 'Level:\n', /not an Inkhop replay/],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').toString(), /not UTF-8 text/],
    ['a cut-off one', text.slice(0, -9), /cut off or damaged/],
    ['one with no version', 'replay=', /cut off or damaged/],
    ['a newer one', text.replace('=1.', '=3.'), /newer Inkhop/],
    ['a huge file', `replay=1.${'A'.repeat(8_000_000)}`, /limit of 3 hours/],
    ['one that expands hugely', `replay=1.${pack(new Uint8Array(9_000_000))}`, /limit of 3 hours/],
    ['one that claims a year of play', forged(['arcade', 1, 1, 4e9, 0, '']), /limit of 3 hours/],
    ['commands past its end', forged(['arcade', 1, 1, 5, 0, ''], 1, 9, 255, 255, 255, 127), /damaged/],
  ])('refuses %s', (_, input, cause) => {
    expect(() => readReplay(input)).toThrow(cause);
  });

  it('never reads an altered replay as a different one', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 9, max: text.length - 2 }),
        fc.constantFrom(...'Az9_-'),
        (at, character) => {
          fc.pre(text[at] !== character);
          expect(() => readReplay(text.slice(0, at) + character + text.slice(at + 1))).toThrow(/damaged/);
        },
      ),
      { seed: 1 },
    );
  });

  it('reads any bytes behind a sound header within their stated length, or refuses them', () => {
    fc.assert(
      fc.property(
        fc.nat(3000),
        fc.array(fc.oneof(fc.nat(3), fc.nat(255)), { size: 'medium' }),
        (ticks, bytes) => {
          let outcome;
          try {
            outcome = String(readReplay(forged(['classic', 1, 1, ticks, 0, ''], ...bytes)).recording.ticks);
          } catch (error) {
            outcome = error.message;
          }
          expect(outcome).toMatch(new RegExp(`^${ticks}$|damaged`));
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});
