import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { ensureFormat } from '#functions/platform/format';
import { Runtime } from '#functions/platform/runtime';
import { configFile, configSettings, readConfig, stackNameOf } from '#infra/config';
import {
  ADDRESS_FILE,
  CLOCK_AHEAD_HEADER,
  clientOptionsFor,
  type CloudAddress,
  DEFAULT_DATA_FOLDER,
} from '#infra/local/addresses';
import { OperatorError } from '#infra/operator-error';
import { FORMAT_OUTPUT, SETTING_OUTPUTS, SITE_URL_OUTPUT } from '#infra/outputs';

export interface Target {
  data?: string;
  stack?: string;
}

async function connectLocally(folder: string) {
  try {
    const address = JSON.parse(await readFile(join(folder, ADDRESS_FILE), 'utf8')) as CloudAddress;
    // An academy that was killed leaves a stale address file.
    const { headers } = await fetch(`${address.url}/local/clock`, { method: 'HEAD' });
    const ahead = Number(headers.get(CLOCK_AHEAD_HEADER));
    return {
      url: address.url,
      deployedFormat: address.format ?? 1,
      clock: () => Date.now() + ahead,
      settings: address.settings,
      clientOptions: clientOptionsFor(address),
    };
  } catch {
    throw new OperatorError(
      `No academy is running on ${folder}. Name another with --data or --stack, or start one with: academy start --data ${folder}\nA start migrates an earlier release's data at once, so copy the folder first.`,
    );
  }
}

function configOf(stack: string) {
  const config = readConfig(configFile());
  if (stack === stackNameOf(config)) return config;
  throw new OperatorError(
    `${configFile()} describes ${stackNameOf(config)}. Set ACADEMY_CONFIG to the file of ${stack}.`,
  );
}

async function connectToStack(StackName: string) {
  const config = configOf(StackName);
  const { region } = config;
  const { Stacks } = await new CloudFormationClient({ region })
    .send(new DescribeStacksCommand({ StackName }))
    .catch((error: Error) => {
      throw new OperatorError(`The stack ${StackName} in ${region} cannot be read: ${error.message}`);
    });
  function output(key: string) {
    const value = Stacks?.[0]?.Outputs?.find(({ OutputKey }) => OutputKey === key)?.OutputValue;
    if (!value) throw new OperatorError(`${StackName} is not a deployed academy: it has no ${key} output.`);
    return value;
  }
  const settings = {
    ...configSettings(config),
    ...Object.fromEntries(Object.entries(SETTING_OUTPUTS).map(([key, name]) => [name, output(key)])),
  };
  const format = Stacks?.[0]?.Outputs?.find(({ OutputKey }) => OutputKey === FORMAT_OUTPUT)?.OutputValue;
  return {
    url: output(SITE_URL_OUTPUT),
    deployedFormat: Number(format ?? 1),
    settings,
    clientOptions: () => ({ region }),
  };
}

/** Works before the stack exists, because a provider's secret must be set before the deploy that uses it. */
export async function connectToSecrets({ stack, ...target }: Target) {
  if (!stack) return (await connect(target)).runtime;
  const config = configOf(stack);
  return new Runtime({
    name: 'cli',
    logLevel: 'WARN',
    settings: configSettings(config),
    clientOptions: () => ({ region: config.region }),
  });
}

/** A runtime in which product code works on a running academy, local or deployed, as its operator. */
export async function connect({ data = DEFAULT_DATA_FOLDER, stack }: Target) {
  const { url, deployedFormat, ...access } = stack ? await connectToStack(stack) : await connectLocally(data);
  const runtime = new Runtime({ name: 'cli', logLevel: 'WARN', ...access });
  await runtime.run(ensureFormat);
  return { url, runtime, deployedFormat };
}
