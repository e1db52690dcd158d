import { GetObjectCommand } from '@aws-sdk/client-s3';
import { DeleteParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import { beforeAll, describe, expect, it } from 'vitest';
import { openFile, s3 } from '#functions/platform/files';
import { getParameter } from '#functions/platform/parameters';
import { sdkClient, setting } from '#functions/platform/runtime';
import { put, transact } from '#functions/platform/table/index';
import { findRoute } from '#infra/local/site/gateway';
import { apiClient } from '#test/api';
import { freshEmail, sharedCloud } from '#test/cloud';

let cloud;
beforeAll(async () => (cloud = await sharedCloud()));

const as = (name, work) => cloud.functions.runtimeOf(name).run(async () => work());

describe('what the manifest does not give a function', () => {
  it('is refused: a setting', async () => {
    await expect(as('catalog', () => setting('MEDIA_KEY_ID'))).rejects.toThrow(
      'does not give MEDIA_KEY_ID to the catalog',
    );
  });

  it.each([1, 2])('is refused: a commit of %i writes', async (count) => {
    const writes = () =>
      Array.from({ length: count }, (_, index) => put({ pk: 'A', sk: `${index}`, type: 'thing' }));
    await expect(as('catalog', () => transact(writes()))).rejects.toThrow('does not grant dynamodb:PutItem');
  });

  it('is refused: word that a file is missing, which it has to find out by listing', async () => {
    const Key = 'invoices/none.json';
    const get = () => s3().send(new GetObjectCommand({ Bucket: setting('FILES_BUCKET'), Key }));
    await expect(as('long-tasks', get)).rejects.toHaveProperty('name', 'AccessDenied');
    expect(await as('long-tasks', () => openFile(Key))).toBeUndefined();
    await expect(as('orders', () => openFile(Key))).rejects.toThrow('does not grant s3:ListBucket');
  });

  it("is refused: another function's secret", async () => {
    await expect(as('auth-triggers', () => getParameter('media-signing-key'))).rejects.toThrow(
      'does not grant ssm:GetParameters',
    );
  });
});

describe('the local cloud', () => {
  it.each(['sk', 'gsi1sk'])('refuses a key %s of more bytes than DynamoDB takes', async (name) => {
    const item = { pk: 'A', sk: 'A', gsi1pk: 'A', gsi1sk: 'A', type: 'thing', [name]: 'अ'.repeat(342) };
    await expect(cloud.run(() => transact([put(item)]))).rejects.toThrow('must have 1 to 1024 bytes');
  });

  it('refuses a call that it does not imitate', async () => {
    const ssm = sdkClient('ssm', SSMClient);
    await expect(cloud.run(() => ssm().send(new DeleteParameterCommand({ Name: 'a' })))).rejects.toThrow(
      'does not imitate',
    );
  });

  it('matches routes as the gateway does, where a greedy route leaves out its own prefix', () => {
    expect(findRoute('GET', '/api/learning/progress').functionName).toBe('learning');
    expect(findRoute('GET', '/api/learning').functionName).toBe('meta');
    expect(findRoute('GET', '/api')).toBeUndefined();
  });

  it('hands out a token with roles, which a later one displaces', async () => {
    const email = freshEmail();
    const tokenFor = async (body) => (await cloud.visitor.post('/local/token', body)).body.accessToken;
    const first = apiClient(cloud.url, await tokenFor({ email, roles: ['finance'] }));
    const second = apiClient(cloud.url, await tokenFor({ email: email.toUpperCase() }));

    expect((await first.get('/api/me')).status).toBe(401);
    expect((await second.get('/api/me')).body).toMatchObject({ email, roles: ['finance'] });
    expect((await cloud.visitor.post('/local/token', { email, roles: ['king'] })).status).toBe(400);
  });

  it("hands out no token to another site's page", async () => {
    const request = {
      method: 'POST',
      headers: { origin: 'https://example.com' },
      body: JSON.stringify({ email: freshEmail() }),
    };
    expect((await fetch(`${cloud.url}/local/token`, request)).status).toBe(403);
  });
});
