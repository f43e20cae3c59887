#!/usr/bin/env node
import { Command, Option } from 'commander';
import type { HostTask } from './cli/host-tasks.ts';
import type { HostOptions } from './cli/host.ts';
import { checkLevelFiles } from './cli/levels.ts';
import { parsePort, serve, type ServeOptions } from './cli/serve.ts';
import { outlastClosedOutput } from './cli/terminal.ts';
import { verify } from './cli/verify.ts';

const listening = (command: Command): Command =>
  command
    .option(
      '--port <number>',
      'the port to listen on; 0 takes any free one (default: 4600, or a free one)',
      parsePort,
    )
    .option(
      '--host [address]',
      'the address to listen on; alone, every one, for a phone on your network',
      '127.0.0.1',
    );

const program = listening(new Command('inkhop'))
  .description('Serves the game, and prints its address.')
  // `host` has options of the same names.
  .enablePositionalOptions()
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

// The service's libraries load only for it.
const host = listening(program.command('host'))
  // Its own subcommands take its options.
  .enablePositionalOptions(false)
  .description('Serves the game with boards, clubs, races and short links.')
  .option('--data <folder>', 'where the SQLite file and any inkhop.config.json lie', 'inkhop-data')
  .addOption(new Option('--database <url>', "PostgreSQL, in that file's place").env('INKHOP_DATABASE'))
  .option('--trust-proxy <addresses>', 'the reverse proxies that may name the caller', 'loopback')
  .action(async (options: HostOptions) => (await import('./cli/host.ts')).host(options));

const HOST_TASKS: Record<HostTask, [argument: string, description: string]> = {
  runs: ['<name>', "Lists a player's runs: id, date, board and score."],
  'hide-name': ['<name>', 'Hides a name everywhere. Its scores stay.'],
  'hide-run': ['<id>', 'Takes a run off every board and contest.'],
  backup: ['<file>', 'Copies the database, also while the server runs.'],
};

for (const [task, [argument, description]] of Object.entries(HOST_TASKS)) {
  host
    .command(task)
    .description(description)
    .argument(argument)
    .configureHelp({ showGlobalOptions: true })
    .action(async (value: string) =>
      (await import('./cli/host-tasks.ts')).runHostTask(task as HostTask, value, host.opts<HostOptions>()),
    );
}

outlastClosedOutput();
try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
