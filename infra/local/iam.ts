import type { Settings } from '#functions/platform/settings';
import { type FunctionSpec } from '../functions';
import { FUNCTION_ROLE_TAG, type Resource } from '../grants';

interface RequiredPermission {
  action: string;
  /** An object's key or a parameter's name, where a grant covers only some. */
  target?: string;
}

/** The parts of the SDK's inputs that decide which permission a call needs. */
interface Input {
  Key?: string;
  Prefix?: string;
  Name?: string;
  Names?: string[];
  CopySource?: string;
  Delete?: { Objects: { Key: string; VersionId?: string }[] };
  TransactItems?: object[];
}

const S3_ACTIONS: Record<string, string> = {
  HeadObject: 'GetObject',
  ListObjectsV2: 'ListBucket',
  ListObjectVersions: 'ListBucketVersions',
  CopyObject: 'PutObject',
  CreateMultipartUpload: 'PutObject',
  UploadPart: 'PutObject',
  CompleteMultipartUpload: 'PutObject',
};

function s3Permissions(command: string, { Key, Prefix, CopySource, Delete }: Input): RequiredPermission[] {
  if (Delete)
    return Delete.Objects.map((object) => ({
      action: object.VersionId ? 's3:DeleteObjectVersion' : 's3:DeleteObject',
      target: object.Key,
    }));
  const source = CopySource && decodeURIComponent(CopySource).replace(/^\/?[^/]+\//, '');
  return [
    { action: `s3:${S3_ACTIONS[command] ?? command}`, target: Key ?? Prefix },
    ...(source ? [{ action: 's3:GetObject', target: source }] : []),
  ];
}

function requiredPermissions(service: string, command: string, input: Input): RequiredPermission[] {
  if (service === 's3') return s3Permissions(command, input);
  if (service === 'lambda') return [{ action: `lambda:${command}Function` }];
  if (service === 'execute-api') return [{ action: 'execute-api:ManageConnections' }];
  const verbs = input.TransactItems?.flatMap((item) => Object.keys(item));
  if (verbs) return verbs.map((verb) => ({ action: `dynamodb:${verb}Item` }));
  return (input.Names ?? [input.Name]).map((target) => ({ action: `${service}:${command}`, target }));
}

function covers(resource: Resource, target: string, settings: Settings) {
  if (resource.kind === 'files') return target.startsWith(resource.prefix);
  if (resource.kind === 'parameter') return target === `${settings.PARAMETER_PREFIX}${resource.name}`;
  return true;
}

/** The table's resource policy. Only a denial by principal tag is emulated. */
export interface TablePolicy {
  Statement?: { Effect: string; Action: string[]; Condition?: { StringEquals?: Record<string, string> } }[];
}

const denies = ({ Statement = [] }: TablePolicy, { action }: RequiredPermission) =>
  Statement.some(
    ({ Effect, Action, Condition }) =>
      Effect === 'Deny' &&
      Action.includes(action) &&
      Condition?.StringEquals?.[`aws:PrincipalTag/${FUNCTION_ROLE_TAG.key}`] === FUNCTION_ROLE_TAG.value,
  );

type Next = (call: { input: Input }) => Promise<unknown>;

interface SdkClient {
  middlewareStack: {
    add: (middleware: (next: Next, context: { commandName: string }) => Next, options: object) => void;
  };
}

/** No function may list the whole bucket, so S3 may report a missing file as access denied. */
function maskNotFound(error: Error): never {
  throw error.name === 'NoSuchKey'
    ? Object.assign(new Error('Access Denied'), { name: 'AccessDenied' })
    : error;
}

/** Refuses a function's SDK calls that its grants do not cover, as IAM will once it is deployed. */
export function enforceGrants({ name, grants }: FunctionSpec, settings: Settings, tablePolicy: TablePolicy) {
  const isGranted = ({ action, target = '' }: RequiredPermission) =>
    grants.some((grant) => grant.actions.includes(action) && covers(grant.resource, target, settings));

  return (service: string, client: object) =>
    (client as SdkClient).middlewareStack.add(
      (next, { commandName }) =>
        (call) => {
          const needs = requiredPermissions(service, commandName.replace(/Command$/, ''), call.input);
          if (needs.some((need) => denies(tablePolicy, need)))
            throw Object.assign(new Error('The table denies this.'), { name: 'AccessDeniedException' });
          const refused = needs.find((need) => !isGranted(need));
          if (!refused)
            return commandName === 'GetObjectCommand' ? next(call).catch(maskNotFound) : next(call);
          const on = refused.target ? ` on ${refused.target}` : '';
          throw new Error(`The manifest does not grant ${refused.action}${on} to the ${name} function.`);
        },
      { step: 'initialize' },
    );
}
