import {
  CognitoIdentityProviderClient,
  CreateIdentityProviderCommand,
  DeleteIdentityProviderCommand,
  ResourceNotFoundException,
  UpdateIdentityProviderCommand,
} from '@aws-sdk/client-cognito-identity-provider';
import { GetParameterCommand } from '@aws-sdk/client-ssm';
import type { CdkCustomResourceEvent, CdkCustomResourceResponse } from 'aws-lambda';
import { attributeMappingOf } from '#functions/accounts/auth/provider-claims';
import { lambda, sdkClient } from '#functions/platform/runtime';
import { ssm } from '#functions/platform/ssm';
import type { Provider } from '#shared/accounts/auth/providers';

const cognito = sdkClient('cognito-idp', CognitoIdentityProviderClient);

const SCOPES: Record<Provider, string> = { Google: 'openid email profile', Facebook: 'public_profile,email' };

export interface ProviderProperties {
  UserPoolId: string;
  ProviderName: Provider;
  ClientId: string;
  SecretParameter: string;
}

async function handleEvent(
  event: CdkCustomResourceEvent<ProviderProperties>,
): Promise<CdkCustomResourceResponse> {
  const { UserPoolId, ProviderName, ClientId, SecretParameter: Name } = event.ResourceProperties;
  const PhysicalResourceId = `${UserPoolId}/${ProviderName}`;
  if (event.RequestType === 'Delete') {
    await cognito()
      .send(new DeleteIdentityProviderCommand({ UserPoolId, ProviderName }))
      .catch((error: unknown) => {
        if (!(error instanceof ResourceNotFoundException)) throw error;
      });
    return { PhysicalResourceId: event.PhysicalResourceId };
  }

  const { Parameter } = await ssm()
    .send(new GetParameterCommand({ Name, WithDecryption: true }))
    .catch((error: Error) => {
      throw new Error(`Put ${ProviderName}'s secret in the SSM parameter ${Name} first (${error.name}).`);
    });
  const provider = {
    UserPoolId,
    ProviderName,
    ProviderDetails: {
      client_id: ClientId,
      client_secret: Parameter?.Value ?? '',
      authorize_scopes: SCOPES[ProviderName],
    },
    AttributeMapping: attributeMappingOf(ProviderName),
  };
  if (event.RequestType === 'Update' && event.PhysicalResourceId === PhysicalResourceId) {
    await cognito().send(new UpdateIdentityProviderCommand(provider));
  } else {
    await cognito().send(new CreateIdentityProviderCommand({ ...provider, ProviderType: ProviderName }));
  }
  return { PhysicalResourceId };
}

export const handler = lambda(handleEvent);
