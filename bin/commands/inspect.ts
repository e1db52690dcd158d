import { readFile, stat } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { checkSize, type FileProblem, toProblem } from '#functions/platform/file-problems';
import { OperatorError } from '#infra/operator-error';

interface Options {
  html?: boolean;
}

interface Inspector {
  /** The field of the output that lists what the file holds. */
  field: string;
  maxBytes: number;
  read: (
    bytes: Uint8Array,
    file: string,
    options: Options,
  ) => Promise<{ found: object[]; problems: FileProblem[]; warnings?: FileProblem[] }>;
}

/** Each inspector is loaded on demand, so that no other command waits for its libraries. */
const KINDS = {
  lectures: async () => (await import('./inspect-kinds')).lectures,
  questions: async () => (await import('./inspect-questions')).questions,
  captions: async () => (await import('./inspect-kinds')).captions,
  settlement: async () => (await import('./inspect-kinds')).settlement,
} satisfies Record<string, () => Promise<Inspector>>;

async function inspect(file: string, { maxBytes, read }: Inspector, options: Options) {
  const found = await stat(file).catch(() => undefined);
  if (!found || found.isDirectory()) throw new OperatorError(`There is no file ${file}.`);
  try {
    checkSize(found.size, maxBytes);
  } catch (error) {
    return { found: [], problems: [toProblem(error)] };
  }
  return read(await readFile(file), file, options);
}

export const inspectCommand = new Command('inspect')
  .description('Print as JSON what a file holds, and what is wrong with it')
  .argument('<file>')
  .addOption(new Option('--as <kind>', 'what the file is').choices(Object.keys(KINDS)).makeOptionMandatory())
  .option('--html', 'with questions, also print each text as a student is shown it')
  .action(async (file: string, options: Options & { as: keyof typeof KINDS }) => {
    if (options.html && options.as !== 'questions')
      throw new OperatorError('--html goes with --as questions.');
    const inspector = await KINDS[options.as]();
    const { found, ...findings } = await inspect(file, inspector, options);
    console.log(JSON.stringify({ [inspector.field]: found, ...findings }, null, 2));
    if (findings.problems.length > 0) process.exitCode = 1;
  });
