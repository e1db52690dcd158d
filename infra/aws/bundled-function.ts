import { Duration, Stack } from 'aws-cdk-lib';
import { PolicyDocument, type PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, Function as LambdaFunction, Runtime } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { DEFAULT_MEMORY_MB, DEFAULT_TIMEOUT_SECONDS, type FunctionSpec } from '../functions';
import type { Bundles } from './bundles';
import { logsOf } from './logs';
import { suppressNagFindings } from './nag';

/** Known before the function exists, so functions can refer to one another without a circular dependency. */
export const deployedName = (scope: Construct, name: string) => `${Stack.of(scope).stackName}-${name}`;

/** Uses inline policies. CDK would add a separate policy resource, and a stack may have only 500. */
class FunctionRole extends Role {
  readonly #permissions: PolicyDocument;

  constructor(scope: Construct, id: string) {
    const permissions = new PolicyDocument();
    super(scope, id, {
      assumedBy: new ServicePrincipal('lambda.amazonaws.com'),
      inlinePolicies: { permissions },
    });
    this.#permissions = permissions;
  }

  override addToPrincipalPolicy(statement: PolicyStatement) {
    this.#permissions.addStatements(statement);
    return { statementAdded: true, policyDependable: this };
  }
}

/** A log group, and a role for a Lambda function that may write to that group and do nothing else yet. */
export function logsAndRole(scope: Construct) {
  const logGroup = logsOf(scope);
  const role: Role = new FunctionRole(scope, 'Role');
  logGroup.grantWrite(role);
  return { logGroup, role };
}

interface BundledFunctionProps extends Pick<FunctionSpec, 'memoryMb' | 'timeoutSeconds'> {
  bundles: Bundles;
  environment?: Record<string, string>;
}

/** No concurrency is reserved: a new account's quota can be so low that any reservation fails the deploy. */
export class BundledFunction extends Construct {
  readonly lambda: LambdaFunction;
  readonly role: Role;

  constructor(scope: Construct, name: string, props: BundledFunctionProps) {
    super(scope, name);
    const { logGroup, role } = logsAndRole(this);
    this.role = role;
    this.lambda = new LambdaFunction(this, 'Function', {
      functionName: deployedName(this, name),
      code: Code.fromAsset(props.bundles.folderOf(name)),
      handler: 'index.handler',
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      memorySize: props.memoryMb ?? DEFAULT_MEMORY_MB,
      timeout: Duration.seconds(props.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS),
      environment: props.environment,
      logGroup,
      role,
    });
    suppressNagFindings(this.lambda, {
      L1: 'The runtime is pinned to the Node version that the code is tested on.',
    });
  }
}
