import { PassThrough, Readable } from 'node:stream';
import { MB } from '#shared/sizes';
import { istDay, MINUTE } from '#shared/time';
import type { ExportTarget } from '../../content/import';
import { type PdfOf, streamZip } from '../../finance';
import { putFile } from '../../platform/files';
import { log, now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import type { TaskPayloads } from '../../platform/tasks/kinds';
import { onTask } from '../../platform/tasks/run';
import { enqueue } from '../../platform/tasks/store';
import { listParts, writeParts } from './parts';
import { type AcademyExport, findAcademyExport, folderOf, saveAcademyExport } from './store';

/** An archive takes no further part past these. That leaves room within a worker's ten minutes, and ZIP's 4 GB and 65,535 files. */
const ENOUGH = { time: 3 * MINUTE, bytes: 1000 * MB, files: 10_000 };

/** Streams what is written to it into one ZIP file in the bucket. */
function openArchive(key: string) {
  const entries = new PassThrough({ objectMode: true });
  const size = { bytes: 0, files: 0 };
  const write: ExportTarget['write'] = (name, content) =>
    new Promise((done) => {
      async function* chunks() {
        for await (const chunk of content instanceof Readable ? content : [content]) {
          size.bytes += (chunk as Uint8Array).length;
          yield chunk as Uint8Array;
        }
        size.files++;
        done();
      }
      entries.write({ name, content: chunks() });
    });
  const zip = Readable.from(streamZip(entries), { objectMode: false });
  return { write, size, entries, stored: putFile(key, zip, { contentType: 'application/zip' }) };
}

async function writeArchive(job: AcademyExport, pdfOf: PdfOf) {
  const startedAt = now();
  const from = job.place ?? { parts: await listParts() };
  const number = job.archives > 0 ? `-part-${job.archives + 1}` : '';
  const { write, size, entries, stored } = openArchive(
    `${folderOf(job)}academy-${istDay(job.startedAt)}${number}.zip`,
  );
  const isFull = () =>
    now() - startedAt > ENOUGH.time || size.bytes > ENOUGH.bytes || size.files > ENOUGH.files;
  const writing = writeParts(from, { write }, { pdfOf, isFull });
  void writing.then(
    () => entries.end(),
    (error: Error) => entries.destroy(error),
  );
  const [place] = await Promise.all([writing, stored]);
  return place;
}

async function findDue({ id, archives }: TaskPayloads['exportAcademy']) {
  const job = await findAcademyExport();
  return job?.id === id && job.state === 'running' && job.archives === archives ? job : undefined;
}

async function markFailed(payload: TaskPayloads['exportAcademy']) {
  const job = await findDue(payload);
  if (job) await transact([saveAcademyExport({ ...job, state: 'failed' })]);
}

/** Each run writes one archive. An admin is waiting, so a failure is shown at once instead of being retried. */
export const exportAcademy = (pdfOf: PdfOf) =>
  onTask(
    'exportAcademy',
    async ({ payload }) => {
      const job = await findDue(payload);
      if (!job) return;
      const place = await writeArchive(job, pdfOf).catch((error: unknown) =>
        log().error("The academy's export failed", { error }),
      );
      if (!place) return markFailed(payload);
      const archives = job.archives + 1;
      const isDone = place.parts.length === 0;
      await transact([
        saveAcademyExport({ ...job, archives, place, state: isDone ? 'done' : 'running' }),
        ...(isDone ? [] : [enqueue('exportAcademy', { id: job.id, archives })]),
      ]);
    },
    markFailed,
  );
