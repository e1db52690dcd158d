import { CfnOutput, CustomResource } from 'aws-cdk-lib';
import { CfnManagedLoginBranding, CfnUserPoolClient, ManagedLoginVersion } from 'aws-cdk-lib/aws-cognito';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { StringParameter } from 'aws-cdk-lib/aws-ssm';
import { Construct } from 'constructs';
import type { ParameterName } from '#functions/platform/settings';
import {
  OAUTH_LOGOUT_PATHS,
  OAUTH_RETURN_PATH,
  OAUTH_SCOPES,
  type Provider,
} from '#shared/accounts/auth/providers';
import type { AcademyConfig } from '#shared/config';
import { clientIdsOf, parameterPrefix, poolDomainOf, providersOf } from '../../config';
import type { Auth } from '../auth';
import { BundledFunction } from '../bundled-function';
import { type Bundles, PROVIDERS_FUNCTION } from '../bundles';
import { serviceTokenOf } from '../custom-resource';
import { parameterArn } from '../secrets';
import type { ProviderProperties } from './handler';

const SECRETS: Record<Provider, ParameterName> = { Google: 'google-secret', Facebook: 'facebook-secret' };

interface SocialLoginProps {
  auth: Auth;
  bundles: Bundles;
  config: AcademyConfig;
  siteUrl: string;
}

/** A custom resource makes each provider, because CloudFormation cannot fill in its secret from SSM. */
export class SocialLogin extends Construct {
  constructor(
    scope: Construct,
    id: string,
    { auth: { pool, client }, bundles, config, siteUrl }: SocialLoginProps,
  ) {
    super(scope, id);
    pool.addDomain('Domain', {
      cognitoDomain: { domainPrefix: config.social?.domainPrefix ?? '' },
      // The classic hosted UI drops `prompt`, so on a shared computer Google would not ask which account.
      managedLoginVersion: ManagedLoginVersion.NEWER_MANAGED_LOGIN,
    });
    const maker = new BundledFunction(this, PROVIDERS_FUNCTION, { bundles, timeoutSeconds: 60 });
    const serviceToken = serviceTokenOf(this, maker);
    const actions = ['Create', 'Update', 'Delete'].map((verb) => `cognito-idp:${verb}IdentityProvider`);
    maker.role.addToPolicy(new PolicyStatement({ actions, resources: [pool.userPoolArn] }));

    const resource = client.node.defaultChild as CfnUserPoolClient;
    // The client id is all that the federation trigger learns from the browser. This client tells it that a
    // student is linking a provider rather than logging in, so it ends the flow without tokens.
    const linkClient = new CfnUserPoolClient(this, 'LinkClient', {
      userPoolId: pool.userPoolId,
      explicitAuthFlows: ['ALLOW_REFRESH_TOKEN_AUTH'],
    });
    new StringParameter(this, 'LinkClientParameter', {
      parameterName: parameterPrefix(config) + ('link-client-id' satisfies ParameterName),
      stringValue: linkClient.ref,
    });

    for (const ProviderName of providersOf(config)) {
      const properties: ProviderProperties = {
        UserPoolId: pool.userPoolId,
        ProviderName,
        ClientId: clientIdsOf(config)[ProviderName] ?? '',
        SecretParameter: parameterPrefix(config) + SECRETS[ProviderName],
      };
      maker.role.addToPolicy(
        new PolicyStatement({
          actions: ['ssm:GetParameter'],
          resources: [parameterArn(this, properties.SecretParameter)],
        }),
      );
      const provider = new CustomResource(this, ProviderName, {
        resourceType: 'Custom::IdentityProvider',
        serviceToken,
        properties,
      });
      for (const each of [resource, linkClient]) each.node.addDependency(provider);
    }

    for (const each of [resource, linkClient]) {
      each.supportedIdentityProviders = providersOf(config);
      each.allowedOAuthFlowsUserPoolClient = true;
      each.allowedOAuthFlows = ['code'];
      each.callbackUrLs = [siteUrl + OAUTH_RETURN_PATH];
    }
    // Managed login serves only a client with a branding style, although ours go straight to a provider.
    for (const [name, { ref: clientId }] of Object.entries({ Web: resource, Link: linkClient })) {
      new CfnManagedLoginBranding(this, `${name}Branding`, {
        userPoolId: pool.userPoolId,
        clientId,
        useCognitoProvidedValues: true,
      });
    }
    linkClient.allowedOAuthScopes = ['openid'];
    resource.allowedOAuthScopes = OAUTH_SCOPES;
    resource.logoutUrLs = OAUTH_LOGOUT_PATHS.map((path) => siteUrl + path);

    new CfnOutput(scope, 'ProviderRedirectUrl', {
      value: `https://${poolDomainOf(config)}/oauth2/idpresponse`,
    });
  }
}
