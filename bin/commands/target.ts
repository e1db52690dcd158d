import { type Command, Option } from 'commander';
import { DEFAULT_DATA_FOLDER } from '#infra/local/addresses';

/** Adds the options that say which academy a command works on. */
export const withTargetOptions = (command: Command) =>
  command
    .option('--data <folder>', `the data folder of a running local academy (default: ${DEFAULT_DATA_FOLDER})`)
    .addOption(new Option('--stack <name>', 'a deployed academy').conflicts('data'));
