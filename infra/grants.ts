import type { ParameterName, SettingName } from '#functions/platform/settings';

export type Resource =
  | { kind: 'table' }
  | { kind: 'files'; prefix: string }
  | { kind: 'parameter'; name: ParameterName }
  | { kind: 'transcoder' }
  | { kind: 'mailSender' }
  | { kind: 'mailAccount' }
  | { kind: 'smsSender' }
  | { kind: 'sockets' }
  | { kind: 'userPool' }
  | { kind: 'longTaskFunction' };

/** A function's permission. The stack turns it into an IAM statement, and the local cloud enforces it. */
export interface Grant {
  actions: string[];
  resource: Resource;
  /** The setting that tells the function where the resource is. */
  setting: SettingName;
}

const onTable = (...actions: string[]): Grant => ({
  actions: actions.map((action) => `dynamodb:${action}`),
  resource: { kind: 'table' },
  setting: 'TABLE_NAME',
});

export const readTable = onTable('GetItem', 'BatchGetItem', 'Query');

/** Only for migrations. No user-facing request may take time that grows with the table. */
export const scanTable = onTable('Scan');

/** A transaction has no IAM action of its own: it needs the action of each of its writes. */
export const writeTable = onTable('PutItem', 'UpdateItem', 'DeleteItem', 'ConditionCheckItem');

const FILE_ACTIONS = {
  read: ['s3:GetObject'],
  // Starting, adding to and completing a multipart upload all count as PutObject.
  write: ['s3:PutObject', 's3:AbortMultipartUpload'],
  delete: ['s3:DeleteObject'],
  erase: ['s3:ListBucketVersions', 's3:DeleteObject', 's3:DeleteObjectVersion'],
  list: ['s3:ListBucket'],
};

export const files = (prefix: `${string}/`, ...may: (keyof typeof FILE_ACTIONS)[]): Grant => ({
  actions: may.flatMap((verb) => FILE_ACTIONS[verb]),
  resource: { kind: 'files', prefix },
  setting: 'FILES_BUCKET',
});

export const readParameter = (name: ParameterName): Grant => ({
  actions: ['ssm:GetParameters'],
  resource: { kind: 'parameter', name },
  setting: 'PARAMETER_PREFIX',
});

export const userPool = (...actions: (`Admin${string}` | 'ListUsers')[]): Grant => ({
  actions: actions.map((action) => `cognito-idp:${action}`),
  resource: { kind: 'userPool' },
  setting: 'USER_POOL_ID',
});

/** SES may count a message with an attachment as a raw one. Where mail is off, this grants nothing. */
export const sendMail: Grant = {
  actions: ['ses:SendEmail', 'ses:SendRawEmail'],
  resource: { kind: 'mailSender' },
  setting: 'MAIL_FROM',
};

/** Where mail is off, this grants nothing. */
export const readMailQuota: Grant = {
  actions: ['ses:GetAccount'],
  resource: { kind: 'mailAccount' },
  setting: 'MAIL_FROM',
};

/** Where SMS is off, this grants nothing. */
export const sendSms: Grant = {
  actions: ['sms-voice:SendTextMessage'],
  resource: { kind: 'smsSender' },
  setting: 'SMS',
};

export const postToSockets: Grant = {
  actions: ['execute-api:ManageConnections'],
  resource: { kind: 'sockets' },
  setting: 'SOCKETS_ENDPOINT',
};

export const startLongTasks: Grant = {
  actions: ['lambda:InvokeFunction'],
  resource: { kind: 'longTaskFunction' },
  setting: 'LONG_TASK_FUNCTION',
};

/** What MediaConvert may do while it runs a job. */
export const TRANSCODE_JOB_GRANTS = [
  files('uploads/', 'read', 'write'),
  files('media/', 'write'),
  files('poster/', 'write'),
];

/** Includes `iam:PassRole` for the role that holds `TRANSCODE_JOB_GRANTS`. */
export const transcode: Grant = {
  actions: ['mediaconvert:CreateJob', 'mediaconvert:GetJob', 'mediaconvert:Probe'],
  resource: { kind: 'transcoder' },
  setting: 'TRANSCODE_ROLE_ARN',
};

/** On every function's role, so that a policy on the table can stop their writes during a restore. */
export const FUNCTION_ROLE_TAG = { key: 'academy-principal', value: 'function' };
