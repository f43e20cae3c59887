// npm run pins:record -- FILE STARTS: lets the bots play each start, and writes the runs to a new pin file.
import { writeFileSync } from 'node:fs';
import { quantise, type Command } from '../../src/engine/sim/command.ts';
import { isOver } from '../../src/engine/sim/game.ts';
import { secondsToTicks } from '../../src/engine/sim/units.ts';
import { findMode } from '../../src/entities/catalog.ts';
import { createBot, type BotOptions } from '../../src/headless.ts';
import { packCommands, PINS_FOLDER, type Pin, type PinStart } from '../../test/support/pins/pin.ts';
import { hashesOf, startGame } from '../../test/support/pins/play.ts';

interface Request extends PinStart, Pick<BotOptions, 'skill'> {
  readonly name: string;
  /** The longest that it plays. */
  readonly seconds?: number;
}

function record({ skill, seconds = 60, ...start }: Request): Pin {
  const game = startGame(start);
  const players = findMode(start.mode)?.players ?? 1;
  const bots = Array.from({ length: players }, (_, player) => createBot(game, { skill, player }));
  const script: Command[][] = [];
  while (!start.courseHeight && !isOver(game) && game.tick < secondsToTicks(seconds)) {
    const commands = bots.map((bot) => quantise(bot()));
    script.push(commands);
    game.step(...commands);
  }
  const hashes = [...hashesOf(start, script)].join(' ');
  return { ...start, ...(script.length > 0 && { commands: packCommands(script) }), hashes };
}

const [file, starts] = process.argv.slice(2);
if (!file || !starts) {
  console.error(`Usage: npm run pins:record -- FILE '[{"name":"…","mode":"arcade","rules":1,"seed":1}]'`);
  process.exit(2);
}
const lines = (JSON.parse(starts) as Request[]).map((request) => JSON.stringify(record(request)));
// The flag refuses a file that exists, since a pin is never recorded again.
writeFileSync(`${PINS_FOLDER}/${file}`, `[\n${lines.join(',\n')}\n]\n`, { flag: 'wx' });
