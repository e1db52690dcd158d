import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { presignDownloadsUnder } from '#functions/platform/file-links';
import { deleteFilesUnder, eraseFilesUnder, sizeOfFile } from '#functions/platform/files';
import { Runtime } from '#functions/platform/runtime';
import { sharedCloud } from '#test/cloud';
import { hasFile, storeFile } from '#test/courses';

let cloud;
beforeAll(async () => (cloud = await sharedCloud()));

/** Lists as S3 may: an empty page first, and then two files at a time. */
const sparsePages =
  (next, { commandName }) =>
  async (call) => {
    if (!commandName.startsWith('ListObject')) return next(call);
    const { ContinuationToken, KeyMarker, MaxKeys = 2 } = call.input;
    if (ContinuationToken ?? KeyMarker) return next({ ...call, input: { ...call.input, MaxKeys } });
    return { output: { IsTruncated: true, NextContinuationToken: 'a', NextKeyMarker: 'a' } };
  };

describe('with a listing of empty and short pages', () => {
  const onClient = (_, client) => client.middlewareStack.add(sparsePages, { step: 'initialize' });
  const run = (work) => new Runtime({ ...cloud.operator.options, onClient }).run(work);

  async function newFolder() {
    const folder = `media/${randomUUID()}/`;
    const keys = ['a', 'a&b', 'c', 'd', 'e'].map((name) => `${folder + name}.ts`);
    const neighbour = folder.replace(/\/$/, 'x/a.ts');
    for (const key of [...keys, neighbour]) await storeFile(cloud, key, 'segment');
    return { folder, keys, neighbour };
  }

  it.each([
    ['deleted', deleteFilesUnder],
    ['erased', eraseFilesUnder],
  ])('every file of a folder is %s, and none beside it', async (_, remove) => {
    const { folder, keys, neighbour } = await newFolder();
    await run(() => remove(folder));
    const left = await Promise.all([...keys, neighbour].map((key) => hasFile(cloud, key)));
    expect(left).toEqual([...keys.map(() => false), true]);
  });

  it('every file is found', async () => {
    const { folder, keys } = await newFolder();
    expect((await run(() => presignDownloadsUnder(folder))).map(({ name }) => name)).toEqual(keys.toSorted());
    expect(await run(() => sizeOfFile(keys[0]))).toBe(7);
    expect(await run(() => sizeOfFile(folder))).toBeUndefined();
  });
});
