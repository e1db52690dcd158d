import { GetParameterCommand, ParameterNotFound, SSMClient } from '@aws-sdk/client-ssm';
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
