import { createPublicKey, generateKeyPairSync, randomBytes } from 'node:crypto';
import { ParameterAlreadyExists, PutParameterCommand } from '@aws-sdk/client-ssm';
import type { CdkCustomResourceEvent, CdkCustomResourceResponse } from 'aws-lambda';
import { lambda } from '#functions/platform/runtime';
import { fetchParameter, ssm } from '#functions/platform/ssm';
import { handleServiceRoleEvent, type ServiceRoleProperties } from './service-linked-role';

/** How each kind of secret is generated, and which part of it is returned to the template. */
const KINDS = {
  keyPair: {
    make: () =>
      generateKeyPairSync('rsa', { modulusLength: 2048 })
        .privateKey.export({ type: 'pkcs8', format: 'pem' })
        .toString(),
    reveal: (secret: string) => createPublicKey(secret).export({ type: 'spki', format: 'pem' }).toString(),
    hidden: false,
  },
  token: { make: () => randomBytes(32).toString('hex'), reveal: (secret: string) => secret, hidden: true },
  key: { make: () => randomBytes(32).toString('hex'), reveal: () => '', hidden: true },
};

export interface SecretProperties {
  Kind: keyof typeof KINDS;
  ParameterName: string;
}

/** The SDK retries a call whose response was lost, and the retry finds that the parameter exists. */
async function putIfAbsent(Name: string, Value: string) {
  try {
    await ssm().send(new PutParameterCommand({ Name, Value, Type: 'SecureString' }));
    return Value;
  } catch (error) {
    const kept = error instanceof ParameterAlreadyExists && (await fetchParameter(Name));
    if (!kept) throw error;
    return kept;
  }
}

/** Generates a secret on the first deploy, stores it in SSM, and returns the same value ever after. */
async function handleSecretEvent(
  event: CdkCustomResourceEvent<SecretProperties>,
): Promise<CdkCustomResourceResponse> {
  // The parameter stays: when a resource is renamed, the old one is deleted after the new one has adopted it.
  if (event.RequestType === 'Delete') return { PhysicalResourceId: event.PhysicalResourceId };

  const { Kind, ParameterName: Name } = event.ResourceProperties;
  const { make, reveal, hidden } = KINDS[Kind];
  let secret = await fetchParameter(Name);
  if (!secret) {
    if (event.RequestType === 'Update' && event.PhysicalResourceId === Name) {
      throw new Error(`The parameter ${Name} has been deleted, and the academy still relies on its value.`);
    }
    secret = await putIfAbsent(Name, make());
  }
  return { PhysicalResourceId: Name, Data: { Value: reveal(secret) }, NoEcho: hidden };
}

export const handler = lambda((event: CdkCustomResourceEvent<SecretProperties | ServiceRoleProperties>) =>
  event.ResourceType === 'Custom::ServiceLinkedRole'
    ? handleServiceRoleEvent(event as CdkCustomResourceEvent<ServiceRoleProperties>)
    : handleSecretEvent(event as CdkCustomResourceEvent<SecretProperties>),
);
