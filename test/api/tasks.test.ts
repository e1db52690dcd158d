import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { editDraft, requireItem } from '#functions/content/authoring/editing';
import { courseRuns } from '#functions/content/import/jobs/store';
import { findExport, putExport } from '#functions/finance/exports/store';
import { findRun, putRun } from '#functions/finance/reconcile/store';
import { put, transact, unchanged } from '#functions/platform/table/index';
import { MAX_TASK_ATTEMPTS, onTask, runTask } from '#functions/platform/tasks/run';
import { enqueue, findTask, takeLease } from '#functions/platform/tasks/store';
import { HOUR, MINUTE } from '#shared/time';
import { newCloud } from '#test/cloud';
import { hasFile, publishSample, storeFile } from '#test/courses';
import { stored as storedItems } from '#test/payments';
import { newAuthor } from '#test/studio';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());

const KIND = 'deleteUnusedMedia';

/** Queues the task, to come due after `wait`, and returns its id. */
const queue = (payload, wait = 0) =>
  cloud.run(async () => {
    const write = enqueue(KIND, payload, { at: cloud.clock.now() + wait });
    await transact([write]);
    return write.action.Put.Item.id;
  });

const stored = (id) => cloud.run(() => findTask(id));

async function later(time) {
  cloud.clock.advance(time);
  await cloud.settle();
}

describe('a task', () => {
  it('runs straight from the stream, and spares files that are still in use', async () => {
    const { id } = await publishSample(cloud);
    const [old, current] = [`media/${id}_1_1/v0/`, `media/${id}_1_1/v1/`];
    await storeFile(cloud, `${old}index.m3u8`, 'old');
    const taskId = await queue({ courseId: id, prefixes: [old, current] });
    await cloud.settle();

    expect(await hasFile(cloud, `${old}index.m3u8`)).toBe(false);
    expect(await hasFile(cloud, `${current}video.bin`)).toBe(true);
    expect(await stored(taskId)).toBeUndefined();
  });

  it('does not run when its transaction fails', async () => {
    await storeFile(cloud, 'media/qq01_1_1/a/file', 'kept');
    const writes = () => [
      enqueue(KIND, { courseId: 'qq01', prefixes: ['media/qq01_1_1/a/'] }),
      put({ pk: 'A', sk: 'A', type: 'thing' }, { if: unchanged('count', 1), orElse: new Error('Refused') }),
    ];
    await expect(cloud.run(() => transact(writes()))).rejects.toThrow('Refused');
    await cloud.settle();
    expect(await hasFile(cloud, 'media/qq01_1_1/a/file')).toBe(true);
  });

  it.each(['lostReply', 'crashAfter'])('still runs at once after a %s of its lease', async (fault) => {
    const id = await queue({ courseId: 'qq01', prefixes: [] }, HOUR);
    cloud.clock.advance(HOUR);
    let leases = 0;
    cloud.databaseFaults.plan = (action, { Key }) =>
      action === 'UpdateItem' && Key.pk.S === `TASK#${id}` && leases++ === 0 ? fault : undefined;
    await cloud.settle();
    cloud.databaseFaults.plan = undefined;
    expect([leases, await stored(id)]).toEqual([2, undefined]);
  });

  it('waits for its time, and comes due again if its worker dies', async () => {
    const id = await queue({ courseId: 'qq01', prefixes: [] }, HOUR);
    await cloud.settle();
    expect(await stored(id)).toMatchObject({ attempts: 0 });

    cloud.clock.advance(HOUR);
    await cloud.run(async () => transact([takeLease(await findTask(id), cloud.clock.now() + 10 * MINUTE)]));
    await later(9 * MINUTE);
    expect(await stored(id)).toMatchObject({ attempts: 1 });
    await later(MINUTE);
    expect(await stored(id)).toBeUndefined();
  });

  it('is not left for later when hundreds come due together', async () => {
    const due = () =>
      enqueue('sendHints', { userId: 'nobody', topics: [] }, { at: cloud.clock.now() + HOUR });
    for (const _ of [1, 2, 3]) await cloud.run(() => transact(Array.from({ length: 80 }, due)));
    await cloud.settle();
    await later(HOUR);
    expect(await storedItems(cloud, 'task', { kind: 'sendHints' })).toHaveLength(0);
  });

  it('is taken by one worker at a time', async () => {
    const id = await queue({}, MINUTE);
    await cloud.settle();
    const seen = [];
    const handler = onTask(KIND, async () => {
      seen.push(await stored(id));
      if (seen.length === 1) throw new Error('Cut short');
    });
    for (const _ of ['first attempt', 'second attempt']) {
      cloud.clock.advance(MINUTE);
      await Promise.all([1, 2, 3].map(() => cloud.run(() => runTask(id, [handler], MINUTE))));
    }
    expect(seen.map(({ attempts }) => attempts)).toEqual([1, 2]);
    expect(await stored(id)).toBeUndefined();
  });

  it('that keeps failing is shown to the admin, whose retry is audited', async () => {
    // The worker has no grant outside media/, so this fails every time.
    const id = await queue({ courseId: 'qq01', prefixes: ['private/'] });
    for (let attempt = 0; attempt <= MAX_TASK_ATTEMPTS; attempt++) await later(HOUR);
    expect(await stored(id)).toMatchObject({ attempts: MAX_TASK_ATTEMPTS });

    const admin = await cloud.newUser({ roles: ['admin'] });
    expect((await admin.get('/api/staff/tasks/failed')).body.items).toMatchObject([
      { id, kind: KIND, lastError: expect.stringContaining('does not grant s3:ListBucket on private/') },
    ]);

    expect((await admin.post(`/api/staff/tasks/${id}/retry`)).status).toBe(200);
    expect((await admin.post(`/api/staff/tasks/${id}/retry`)).status).toBe(404);
    await cloud.settle();
    expect(await stored(id)).toMatchObject({ attempts: 1 });
    expect((await admin.get('/api/staff/audit')).body.items).toMatchObject([
      { actor: admin.id, action: 'task.retry', subject: id },
    ]);
  });
});

describe('work whose task has used up its tries', () => {
  let author;
  beforeAll(async () => (author = await newAuthor(cloud)));

  /** As a task is left by workers that were killed each time. */
  function spent(kind, payload) {
    const write = enqueue(kind, payload);
    write.action.Put.Item.attempts = MAX_TASK_ATTEMPTS;
    return write;
  }

  async function settled(work) {
    await cloud.run(work);
    await cloud.settle();
  }

  it('shows as a failed import, which can be started again', async () => {
    const { batch } = await author.upload('lectures.csv', 'chapter,title,url\nA,One,aaaaaaaaaaa', 'table');
    const request = { table: 'lectures.csv', course: 'Tried again', folderName: 'Folder', dryRun: false };
    const run = { batch, runId: randomUUID(), actor: author.id, request, startedAt: cloud.clock.now() };
    await settled(() => transact([courseRuns.put(run), spent('runImport', { batch, runId: run.runId })]));

    expect((await author.send('GET', `/imports/${batch}`)).body.report).toMatchObject({
      outcome: 'refused',
      problems: [{ message: expect.stringContaining('kept failing') }],
    });
    expect((await author.runImport(batch, request)).outcome).toBe('created');
  });

  it('shows as a failed video, which another can replace', async () => {
    const { id } = await author.newCourse();
    const [itemId, key] = [`${id}_1_1`, 'uploads/studio/first.mp4'];
    await settled(() =>
      editDraft(id, undefined, ({ course, writes }) => {
        requireItem(course, itemId).upload = { name: 'first.mp4', key };
        writes.push(spent('prepareVideo', { itemId, key }));
      }),
    );
    const { upload, content } = await author.item(itemId);
    expect(upload.error).toContain('kept failing');

    await author.attach(itemId, 'video', 'second.mp4', 'No film', { replaces: content });
    expect((await author.item(itemId)).upload.name).toBe('second.mp4');
  });

  it('shows as a failed reconciliation or export', async () => {
    const [id, period] = [randomUUID(), { from: '2026-01-01', to: '2026-01-31' }];
    const running = { id, state: 'running', startedAt: cloud.clock.now() };
    await settled(() =>
      transact([
        putRun('test', { ...running, ...period }),
        spent('reconcile', { ...period, runId: id }),
        putExport(running),
        spent('writeExport', { id }),
      ]),
    );
    const found = await cloud.run(() => Promise.all([findRun('test', period), findExport(id)]));
    expect(found.map(({ state }) => state)).toEqual(['failed', 'failed']);
  });
});
