import { CustomResource, Stack } from 'aws-cdk-lib';
import { PublicKey } from 'aws-cdk-lib/aws-cloudfront';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { Construct } from 'constructs';
import type { ParameterName } from '#functions/platform/settings';
import { BundledFunction } from '../bundled-function';
import { type Bundles, SECRETS_FUNCTION } from '../bundles';
import { serviceTokenOf } from '../custom-resource';
import type { SecretProperties } from './handler';
import type { ServiceRoleProperties } from './service-linked-role';

export const parameterArn = (scope: Construct, path: string) =>
  Stack.of(scope).formatArn({ service: 'ssm', resource: `parameter${path}` });

interface SecretsProps {
  bundles: Bundles;
  parameterPrefix: string;
}

/** Secrets are generated in the account during the first deploy, so that no template or laptop holds them. */
export class Secrets extends Construct {
  /** Verifies the signed media cookies. CloudFront cannot edit a public key, so the pair never changes. */
  readonly mediaKey: PublicKey;
  /** The header value that proves to the API functions that a request came through CloudFront. */
  readonly originSecret: string;
  readonly #maker: BundledFunction;
  readonly #serviceToken: string;

  constructor(scope: Construct, id: string, { bundles, parameterPrefix }: SecretsProps) {
    super(scope, id);
    const maker = new BundledFunction(this, SECRETS_FUNCTION, { bundles, timeoutSeconds: 60 });
    const serviceToken = serviceTokenOf(this, maker);
    this.#maker = maker;
    this.#serviceToken = serviceToken;

    const secret = (name: ParameterName | 'origin-secret', Kind: SecretProperties['Kind']) => {
      const properties: SecretProperties = { Kind, ParameterName: parameterPrefix + name };
      maker.role.addToPolicy(
        new PolicyStatement({
          actions: ['ssm:GetParameter', 'ssm:PutParameter'],
          resources: [parameterArn(this, properties.ParameterName)],
        }),
      );
      const resource = new CustomResource(this, name, {
        resourceType: 'Custom::Secret',
        serviceToken,
        properties,
      });
      return resource.getAttString('Value');
    };

    this.mediaKey = new PublicKey(this, 'MediaKey', { encodedKey: secret('media-signing-key', 'keyPair') });
    this.originSecret = secret('origin-secret', 'token');
    secret('authenticator-key', 'key');
    secret('push-key', 'key');
    secret('unsubscribe-key', 'key');
  }

  /** CloudFormation's own resource fails if the role exists, so this reuses the secrets handler instead. */
  ensureServiceLinkedRole(AWSServiceName: string, roleName: string) {
    const resourceName = `aws-service-role/${AWSServiceName}/${roleName}`;
    this.#maker.role.addToPolicy(
      new PolicyStatement({
        actions: ['iam:CreateServiceLinkedRole'],
        resources: [Stack.of(this).formatArn({ service: 'iam', region: '', resource: 'role', resourceName })],
      }),
    );
    new CustomResource(this, roleName, {
      resourceType: 'Custom::ServiceLinkedRole',
      serviceToken: this.#serviceToken,
      properties: { AWSServiceName } satisfies ServiceRoleProperties,
    }).node.addDependency(this.#maker);
  }
}
