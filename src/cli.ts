#!/usr/bin/env node
import { Command, Option } from 'commander';
import { checkLevelFiles } from './cli/levels.ts';
import { parsePort, serve, type ServeOptions } from './cli/serve.ts';
import { outlastClosedOutput } from './cli/terminal.ts';
import { verify } from './cli/verify.ts';

const program = new Command('inkhop')
  .description('Serves the game, and prints its address.')
  .option(
    '--port <number>',
    'the port to listen on; 0 takes any free one (default: 4600, or a free one)',
    parsePort,
  )
  .option(
    '--host [address]',
    'the address to listen on; alone, every one, for a phone on your network',
    '127.0.0.1',
  )
  .addOption(
    new Option(
      '--https',
      'use a self-signed certificate, so that a phone allows tilt; listens on every address unless --host names one',
    ).implies({ host: true }),
  )
  .showSuggestionAfterError(false)
  .action(async (options: ServeOptions) => {
    await serve(options);
  });

program
  .command('levels')
  .description('Checks level files, native or LBreakout2, and prints their level counts and warnings.')
  .argument('<file...>')
  .option('--list', 'also list each level')
  .action(checkLevelFiles);

program
  .command('verify')
  .description('Plays a replay, and prints its true score.')
  .argument('<file-or-link>')
  .action(verify);

outlastClosedOutput();
try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
