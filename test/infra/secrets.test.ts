import { sign, verify } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { Runtime } from '#functions/platform/runtime';
import { handler } from '#infra/aws/secrets/handler';
import { listen } from '#infra/local/listen';
import { awsEndpoint, jsonService, ServiceError } from '#infra/local/services';

const NAME = '/academy/test/secret';
const stored = new Map();
let repliesToLose = 0;

const ssm = jsonService({
  async GetParameter({ Name, WithDecryption }) {
    if (!stored.has(Name)) throw new ServiceError('ParameterNotFound', Name);
    return { Parameter: { Value: WithDecryption ? stored.get(Name).Value : 'ciphertext' } };
  },
  async PutParameter({ Name, ...parameter }) {
    if (stored.has(Name) && !parameter.Overwrite) throw new ServiceError('ParameterAlreadyExists', Name);
    stored.set(Name, parameter);
    if (repliesToLose-- > 0) throw new ServiceError('InternalServerError', 'Lost', {}, 500);
    return {};
  },
});

const roles = new Set();

async function iam(request) {
  const service = new URLSearchParams(await request.text()).get('AWSServiceName');
  const refusal = (message) =>
    new Response(
      `<ErrorResponse><Error><Code>InvalidInput</Code><Message>${message}</Message></Error></ErrorResponse>`,
      { status: 400 },
    );
  if (!service.endsWith('.amazonaws.com')) return refusal('Cannot find Service Linked Role template');
  if (roles.has(service)) return refusal('Service role name AWSServiceRole has been taken in this account');
  roles.add(service);
  return new Response(
    '<CreateServiceLinkedRoleResponse><CreateServiceLinkedRoleResult/></CreateServiceLinkedRoleResponse>',
  );
}

let server, runtime;
beforeAll(async () => {
  server = await listen();
  server.answerWith(awsEndpoint({ iam, ssm }));
  const clientOptions = () => ({ endpoint: server.url, region: 'ap-south-1' });
  runtime = new Runtime({ name: 'secrets', settings: {}, clientOptions });
});
beforeEach(() => stored.clear());
afterAll(() => server.close());

function send(RequestType, Kind) {
  const PhysicalResourceId = RequestType === 'Create' ? undefined : NAME;
  const event = { RequestType, PhysicalResourceId, ResourceProperties: { Kind, ParameterName: NAME } };
  return runtime.run(() => handler(event, { functionName: 'secrets' }));
}

it('keeps the private key encrypted in SSM, and gives out only the public key', async () => {
  const reply = await send('Create', 'keyPair');
  const signature = sign('sha1', Buffer.from('policy'), stored.get(NAME).Value);

  expect(stored.get(NAME).Type).toBe('SecureString');
  expect(JSON.stringify(reply)).not.toContain('PRIVATE');
  expect(verify('sha1', Buffer.from('policy'), reply.Data.Value, signature)).toBe(true);
  expect(signature.length * 8).toBe(2048);
});

it('marks a token as not to be logged', async () => {
  const reply = await send('Create', 'token');

  expect(reply).toMatchObject({ NoEcho: true, Data: { Value: stored.get(NAME).Value } });
  expect(reply.Data.Value).toMatch(/^[0-9a-f]{64}$/);
});

it('succeeds when the reply to its write is lost', async () => {
  repliesToLose = 1;
  expect((await send('Create', 'token')).Data.Value).toBe(stored.get(NAME).Value);
});

describe.each(['keyPair', 'token'])('a %s', (kind) => {
  it('is the same after an update, and after the resource is made anew', async () => {
    const first = await send('Create', kind);

    expect(await send('Update', kind)).toEqual(first);
    expect(await send('Delete', kind)).toEqual({ PhysicalResourceId: NAME });
    expect(await send('Create', kind)).toEqual(first);
  });

  it('fails an update, rather than change, if its parameter is gone', async () => {
    await expect(send('Update', kind)).rejects.toThrow('has been deleted');
    expect(stored.size).toBe(0);
  });
});

it("makes a service's role, adopts one that the account has, and leaves it behind", async () => {
  const sendFor = (RequestType, AWSServiceName = 'sms-voice.amazonaws.com') =>
    runtime.run(() =>
      handler(
        { RequestType, ResourceType: 'Custom::ServiceLinkedRole', ResourceProperties: { AWSServiceName } },
        {},
      ),
    );
  for (const type of ['Create', 'Create', 'Delete']) await sendFor(type);

  expect([...roles]).toEqual(['sms-voice.amazonaws.com']);
  await expect(sendFor('Create', 'nothing')).rejects.toThrow('Cannot find');
});
