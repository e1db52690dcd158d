import { setTimeout as sleep } from 'node:timers/promises';
import { GetParameterCommand, GetParametersCommand, ParameterNotFound, SSMClient } from '@aws-sdk/client-ssm';
import { SECOND } from '#shared/time';
import { sdkClient } from './runtime';

export const ssm = sdkClient('ssm', SSMClient);

export async function fetchParameter(Name: string) {
  try {
    return (await ssm().send(new GetParameterCommand({ Name, WithDecryption: true }))).Parameter?.Value;
  } catch (error) {
    if (error instanceof ParameterNotFound) return undefined;
    throw error;
  }
}

/** The SDK's exponential backoff grows too long under throttling, so we do our own retries. */
const ssmWithoutRetries = sdkClient('ssm', SSMClient, { maxAttempts: 1 });

/** The attempts allowed for errors other than throttling, matching the SDK's default. */
const MAX_FAILURES = 3;

/**
 * Reads several parameters in one call. SSM allows 40 calls a second per account, so instances that start
 * together are throttled; each retries for `patience` milliseconds.
 */
export async function fetchParameters(Names: string[], patience: number) {
  const deadline = Date.now() + patience;
  for (let failures = 0; ;) {
    try {
      const { Parameters = [] } = await ssmWithoutRetries().send(
        new GetParametersCommand({ Names, WithDecryption: true }),
      );
      return Names.map((name) => Parameters.find(({ Name }) => Name === name)?.Value);
    } catch (error) {
      const isThrottled = (error as Error).name === 'ThrottlingException';
      if (Date.now() >= deadline || (!isThrottled && ++failures === MAX_FAILURES)) throw error;
      await sleep((Math.random() * SECOND) / 2);
    }
  }
}
