import { Duration, Lazy, Stack, Tags } from 'aws-cdk-lib';
import { type CfnUserPool, type UserPool, UserPoolOperation } from 'aws-cdk-lib/aws-cognito';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction as LambdaTarget } from 'aws-cdk-lib/aws-events-targets';
import { Policy } from 'aws-cdk-lib/aws-iam';
import { FilterCriteria, StartingPosition } from 'aws-cdk-lib/aws-lambda';
import { SqsDestination } from 'aws-cdk-lib/aws-lambda-destinations';
import { DynamoEventSource, SqsDlq } from 'aws-cdk-lib/aws-lambda-event-sources';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import type { SettingName } from '#functions/platform/settings';
import { type FunctionSpec, type PoolTrigger, settingsOf } from '../functions';
import { FUNCTION_ROLE_TAG } from '../grants';
import type { Api } from './api';
import { BundledFunction } from './bundled-function';
import type { Bundles } from './bundles';
import { suppressNagFindings } from './nag';
import { applyGrants, type GrantTargets, statementsFor } from './permissions';

interface FunctionsProps extends GrantTargets {
  api: Api;
  bundles: Bundles;
  manifest: FunctionSpec[];
  pool: UserPool;
  settings: Record<SettingName, string>;
}

function grant(made: BundledFunction, { grants, poolTriggers }: FunctionSpec, targets: GrantTargets) {
  // A function depends on its role's policy, and the pool on its triggers, so naming the pool is a cycle.
  const late = poolTriggers ? grants.filter(({ resource }) => resource.kind === 'userPool') : [];
  applyGrants(
    made.role,
    grants.filter((each) => !late.includes(each)),
    targets,
  );
  if (late.length === 0) return;
  const statements = late.flatMap((each) => statementsFor(made.role, each, targets));
  new Policy(made, 'PoolPolicy', { statements, roles: [made.role] });
}

function addTrigger({ lambda }: BundledFunction, pool: UserPool, trigger: PoolTrigger) {
  pool.addTrigger(UserPoolOperation.of(trigger), lambda);
  if (trigger !== 'inboundFederation') return;
  // CDK does not support this trigger, which takes a version as well as a function.
  const { lambdaConfig: earlier } = pool.node.defaultChild as CfnUserPool;
  const inboundFederation = { lambdaArn: lambda.functionArn, lambdaVersion: 'V1_0' };
  (pool.node.defaultChild as CfnUserPool).lambdaConfig = Lazy.any({
    produce: () => ({ ...Stack.of(pool).resolve(earlier), inboundFederation }),
  });
}

function subscribeToStream({ lambda, role }: BundledFunction, type: string, table: ITable, failures: Queue) {
  lambda.addEventSource(
    new DynamoEventSource(table, {
      // LATEST can miss what is written while the mapping starts.
      startingPosition: StartingPosition.TRIM_HORIZON,
      filters: [
        FilterCriteria.filter({ eventName: ['INSERT'], dynamodb: { NewImage: { type: { S: [type] } } } }),
      ],
      batchSize: 10,
      // A batch that keeps failing blocks its shard, so it soon goes to the dead-letter queue.
      bisectBatchOnError: true,
      retryAttempts: 3,
      maxRecordAge: Duration.hours(1),
      onFailure: new SqsDlq(failures),
    }),
  );
  suppressNagFindings(role, { 'IAM5[Resource::*]': 'dynamodb:ListStreams takes no resource.' });
}

function subscribeToEvents(
  made: BundledFunction,
  kind: NonNullable<FunctionSpec['onEvents']>,
  failures: Queue,
) {
  new Rule(made, 'Events', {
    eventPattern: { source: kind.sources, detailType: kind.detailTypes },
    targets: [new LambdaTarget(made.lambda, { deadLetterQueue: failures })],
  });
  made.lambda.configureAsyncInvoke({ onFailure: new SqsDestination(failures) });
}

function runEvery(made: BundledFunction, minutes: number) {
  new Rule(made, 'Schedule', {
    schedule: Schedule.rate(Duration.minutes(minutes)),
    targets: [new LambdaTarget(made.lambda)],
  });
}

/** Every function of the manifest, with its settings, its grants and whatever invokes it. */
export class Functions extends Construct {
  readonly failures: Queue;

  constructor(scope: Construct, id: string, props: FunctionsProps) {
    super(scope, id);
    const { api, bundles, data, manifest, pool, settings } = props;
    const failures = new Queue(this, 'Failures', {
      retentionPeriod: Duration.days(14),
      encryption: QueueEncryption.SQS_MANAGED,
      enforceSSL: true,
    });
    this.failures = failures;
    suppressNagFindings(failures, {
      SQS3: 'This is where failures end up. Nothing consumes it, so nothing fails out of it.',
    });

    for (const spec of manifest) {
      const environment = Object.fromEntries(settingsOf(spec).map((name) => [name, settings[name]]));
      const made = new BundledFunction(this, spec.name, { ...spec, bundles, environment });
      grant(made, spec, props);
      Tags.of(made.role).add(FUNCTION_ROLE_TAG.key, FUNCTION_ROLE_TAG.value);
      if (spec.api || spec.pages) api.routeTo(spec.name, made.lambda);
      if (spec.sockets) props.realtime.routeTo(made.lambda);
      for (const trigger of spec.poolTriggers ?? []) addTrigger(made, pool, trigger);
      if (spec.onNewItems) subscribeToStream(made, spec.onNewItems, data.table, failures);
      if (spec.onEvents) subscribeToEvents(made, spec.onEvents, failures);
      if (spec.everyMinutes) runEvery(made, spec.everyMinutes);
    }
  }
}
