import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { startS3 } from '#infra/local/s3';
import { scratchFolder } from '#test/scratch';

it('has no object until all of it is written, and copies one with its type', async () => {
  const folder = scratchFolder();
  const { endpoint, close } = await startS3(folder);
  onTestFinished(close);
  const url = `${endpoint}/files/video/1.ts`;
  await fetch(`${endpoint}/files`, { method: 'PUT' });
  const countWritten = () =>
    readdirSync(folder, { recursive: true }).filter((name) => /video./.test(name)).length;

  const cut = request(url, { method: 'PUT', headers: { 'content-length': 8 } }).on('error', () => undefined);
  cut.write('half');
  await expect.poll(countWritten).toBe(1);
  expect((await fetch(url, { method: 'HEAD' })).status).toBe(404);
  cut.destroy();
  await expect.poll(countWritten).toBe(0);

  await fetch(url, { method: 'PUT', body: 'whole', headers: { 'content-type': 'video/mp2t' } });
  await fetch(`${url}.copy`, { method: 'PUT', headers: { 'x-amz-copy-source': '/files/video/1.ts' } });
  const copy = await fetch(`${url}.copy`);
  expect([await copy.text(), copy.headers.get('content-type')]).toEqual(['whole', 'video/mp2t']);
});
