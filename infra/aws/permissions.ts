import { ArnFormat, Stack } from 'aws-cdk-lib';
import type { IUserPool } from 'aws-cdk-lib/aws-cognito';
import { PolicyStatement, type Role } from 'aws-cdk-lib/aws-iam';
import type { CfnBucket } from 'aws-cdk-lib/aws-s3';
import { INDEXES } from '#functions/platform/table/schema';
import { LONG_TASK_FUNCTION } from '../functions';
import { files, type Grant } from '../grants';
import { deployedName } from './bundled-function';
import { type Data, UPLOADS_PREFIX } from './data';
import { suppressNagFindings } from './nag';
import type { Realtime } from './realtime';
import { parameterArn } from './secrets';

export const MEDIA_CONVERT = 'mediaconvert.amazonaws.com';

/** The resources that the manifest's grants refer to. */
export interface GrantTargets {
  data: Data;
  pool: IUserPool;
  parameterPrefix: string;
  realtime: Realtime;
  transcodeRole: Role;
  mailFrom?: string;
  sendsSms: boolean;
}

const allow = (actions: string[], resources: string[], conditions?: Record<string, unknown>) =>
  new PolicyStatement({ actions, resources, conditions });

function fileStatements(role: Role, actions: string[], prefix: string, { files: bucket }: Data) {
  const bucketId = Stack.of(role).getLogicalId(bucket.node.defaultChild as CfnBucket);
  suppressNagFindings(role, {
    [`IAM5[Resource::<${bucketId}.Arn>/${prefix}*]`]: `The grant is for the files under ${prefix}.`,
  });
  // Listing is an action on the bucket, and is narrowed by the prefix that the call asks for.
  return actions.map((action) =>
    action.startsWith('s3:ListBucket')
      ? allow([action], [bucket.bucketArn], { StringLike: { 's3:prefix': `${prefix}*` } })
      : allow([action], [bucket.arnForObjects(`${prefix}*`)]),
  );
}

function transcoderStatements(role: Role, actions: string[], targets: GrantTargets) {
  suppressNagFindings(role, {
    'IAM5[Resource::*]': 'Probe takes no resource, and a job has no name until it is made.',
  });
  return [
    allow(actions, ['*']),
    allow(['iam:PassRole'], [targets.transcodeRole.roleArn], {
      StringEquals: { 'iam:PassedToService': MEDIA_CONVERT },
    }),
    // MediaConvert's Probe reads the file with the caller's permissions, not the job role's.
    ...statementsFor(role, files(UPLOADS_PREFIX, 'read'), targets),
  ];
}

/** SES authorizes against more than the sender's domain, so the grant is narrowed by From address instead. */
function mailStatements(role: Role, actions: string[], from: string) {
  suppressNagFindings(role, {
    'IAM5[Resource::*]':
      "SES also checks a verified sender's own identity, a sandbox's recipients and a default configuration set.",
  });
  return [allow(actions, ['*'], { StringEquals: { 'ses:FromAddress': from } })];
}

export function smsStatements(role: Role, actions: string[]) {
  suppressNagFindings(role, {
    'IAM5[Resource::*]': 'Without a sender of our own, AWS picks the one that a message goes out from.',
  });
  return allow(actions, ['*']);
}

function socketStatements(role: Role, actions: string[], { connectionsArn, connectionsFinding }: Realtime) {
  suppressNagFindings(role, {
    [`IAM5[Resource::${connectionsFinding}]`]: 'A connection has no name until it is made.',
  });
  return [allow(actions, [connectionsArn])];
}

/** A grant as IAM statements for a role. Each wildcard's cdk-nag finding is suppressed on that role. */
export function statementsFor(
  role: Role,
  { actions, resource }: Grant,
  targets: GrantTargets,
): PolicyStatement[] {
  switch (resource.kind) {
    case 'table': {
      const { tableArn } = targets.data.table;
      const indexes = actions.includes('dynamodb:Query') ? INDEXES : [];
      return [allow(actions, [tableArn, ...indexes.map((index) => `${tableArn}/index/${index}`)])];
    }
    case 'files':
      return fileStatements(role, actions, resource.prefix, targets.data);
    case 'parameter':
      return [allow(actions, [parameterArn(role, targets.parameterPrefix + resource.name)])];
    case 'transcoder':
      return transcoderStatements(role, actions, targets);
    case 'mailSender':
      return targets.mailFrom ? mailStatements(role, actions, targets.mailFrom) : [];
    case 'mailAccount':
      // SES's account has no ARN. The role's `mailSender` grant accounts for the wildcard.
      return targets.mailFrom ? [allow(actions, ['*'])] : [];
    case 'smsSender':
      return targets.sendsSms ? [smsStatements(role, actions)] : [];
    case 'sockets':
      return socketStatements(role, actions, targets.realtime);
    case 'userPool':
      return [allow(actions, [targets.pool.userPoolArn])];
    case 'longTaskFunction': {
      const arn = Stack.of(role).formatArn({
        service: 'lambda',
        resource: 'function',
        resourceName: deployedName(role, LONG_TASK_FUNCTION),
        arnFormat: ArnFormat.COLON_RESOURCE_NAME,
      });
      return [allow(actions, [arn])];
    }
  }
}

export function applyGrants(role: Role, grants: Grant[], targets: GrantTargets) {
  for (const statement of grants.flatMap((grant) => statementsFor(role, grant, targets)))
    role.addToPolicy(statement);
}
