import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { uploadKindOf } from '#shared/content/media/uploads';
import { freshName } from './course-files';

const STUDIO = '/api/staff/studio';

export function succeeded({ status, body }) {
  expect(body.error).toBeUndefined();
  expect(status).toBe(200);
  return body;
}

export const messageOf = async (reply) => (await reply).body.error?.message;

/** An author, with the studio's calls as its pages make them. Those that may be refused return the whole reply. */
export async function newAuthor(cloud) {
  const user = await cloud.newUser({ roles: ['author'] });
  const send = (method, path, body) => user.send(method, STUDIO + path, body);
  const course = async (id) => succeeded(await send('GET', `/courses/${id}`));
  const edit = (id, change) => send('POST', `/courses/${id}/edits`, { edit: change });
  const add = async (id, change) => succeeded(await edit(id, change)).added;
  const act = async (id, action) =>
    send('POST', `/courses/${id}/${action}`, { version: (await course(id)).version });

  async function upload(path, content, kind, batch = randomUUID()) {
    const bytes = Buffer.from(content);
    const started = succeeded(await send('PUT', `/uploads/${batch}`, { path, kind, size: bytes.length }));
    const etags = [];
    for (let at = 0, number = 1; at < bytes.length; at += started.partBytes, number++) {
      const { url } =
        at === 0 ? started : succeeded(await send('PUT', `/uploads/${batch}/part`, { path, number }));
      const reply = await fetch(url, { method: 'PUT', body: bytes.subarray(at, at + started.partBytes) });
      etags.push(reply.headers.get('etag'));
    }
    succeeded(await send('PUT', `/uploads/${batch}/finish`, { path, etags }));
    return { batch, path };
  }

  return {
    ...user,
    send,
    course,
    edit,
    add,
    act,
    upload,
    publish: async (id) => succeeded(await act(id, 'publish')),
    item: async (id) =>
      (await course(id.split('_')[0])).chapters.flatMap(({ items }) => items).find((item) => item.id === id),

    async attach(id, slot, path, content, more = {}) {
      const kind = { poster: 'picture', notes: 'document', slides: 'document' }[slot] ?? slot;
      return send('PUT', `/files/${id}`, { ...(await upload(path, content, kind)), slot, ...more });
    },

    /** A draft with the chapter `_1`, and in it the YouTube lectures `_1_1` and `_1_2`. */
    async newCourse(stream = 'Others') {
      const name = freshName();
      const { id } = succeeded(await send('POST', '/courses', { name, stream }));
      await add(id, { type: 'addChapter', name: 'Basics' });
      const lectures = [
        { name: 'One', youtube: 'aaaaaaaaaaa' },
        { name: 'Two', youtube: 'https://youtu.be/bbbbbbbbbbb' },
      ];
      await add(id, { type: 'addLectures', id: `${id}_1`, lectures });
      return { id, name };
    },

    async runImport(batch, request) {
      succeeded(await send('POST', `/imports/${batch}`, { folderName: 'Folder', ...request }));
      const report = async () => (await send('GET', `/imports/${batch}`)).body.report;
      await expect.poll(report, { timeout: 50_000 }).toBeDefined();
      return report();
    },
  };
}

export const question = (text, more = {}) => ({
  kind: 'single',
  text,
  options: [
    { text: 'yes', correct: true },
    { text: 'no', correct: false },
  ],
  ...more,
});

export const CAPTIONS = '1\n00:00:00,000 --> 00:00:02,000\nHello there\n';

export const setItem = async (author, id, set) =>
  author.add(id.split('_')[0], { type: 'item', id, set, was: (await author.item(id)).fields });

export async function uploadAll(author, files) {
  const batch = randomUUID();
  await Promise.all(
    Object.entries(files).map(([path, content]) => author.upload(path, content, uploadKindOf(path), batch)),
  );
  return batch;
}
