import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import sharp from 'sharp';
import { importCourse } from '#functions/content/import/import-course';
import { readCourse } from '#functions/content/import/read/course';
import { courseOnDisk } from '#infra/course-on-disk';
import { cookiesFrom } from './api';
import { scratchFolder } from './scratch';

export const freshName = () => `Course ${randomUUID()}`;

/** Writes `{ path: content }` into a folder, a new one unless given. */
export function writeFiles(files, folder = scratchFolder()) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const picture = (background) =>
  sharp({ create: { width: 400, height: 300, channels: 3, background } })
    .png()
    .toBuffer();

export async function pdf(pages) {
  const document = await PDFDocument.create({ updateMetadata: false });
  for (let page = 0; page < pages; page++) document.addPage();
  return document.save();
}

/** The files of a ready HLS folder of ten seconds. Nothing decodes its segment, so that is any text. */
export const hlsFolder = (folder, segment = folder) => ({
  [`${folder}/master.m3u8`]: '#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1000\nlow%20res/list.m3u8\n',
  [`${folder}/low res/list.m3u8`]: '#EXTM3U\r\n#EXTINF:10,\r\nभाग (1).ts\r\n#EXT-X-ENDLIST\r\n',
  [`${folder}/low res/भाग (1).ts`]: segment,
});

/** What `academy import` does, without a process of its own. `wrap` can stand between it and the files. */
export async function importInto(
  cloud,
  path,
  { dryRun = false, force = false, wrap = (source) => source, ...names } = {},
) {
  const files = await courseOnDisk(path);
  const checked = await readCourse({ ...files, ...names });
  return cloud.run(() => importCourse(checked, { source: wrap(files.source), actor: 'test', dryRun, force }));
}

export const outlineOf = async (cloud, id) => (await cloud.visitor.get(`/api/public/courses/${id}`)).body;

/** Opens an item as a visitor. `get` fetches an address relative to its main file, with its cookie. */
export async function openItem(cloud, id) {
  const reply = await cloud.visitor.post(`/api/learning/items/${id}/open`);
  const main = new URL(reply.body.url, cloud.url);
  const get = (address = '') => fetch(new URL(address, main), { headers: { cookie: cookiesFrom(reply) } });
  return { ...reply.body, get };
}

export const addressesIn = (playlist) => playlist.match(/^[^#\s].*/gm);
