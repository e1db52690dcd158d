import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { academyExportApi } from '#shared/admin/dashboard/export-api';
import { audit } from '../../platform/audit';
import { presignDownloadsUnder } from '../../platform/file-links';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { findAcademyExport, folderOf, isUnexpired, saveAcademyExport } from './store';

export const startExport = handle(academyExportApi.startExport, async ({ user, now }) => {
  const last = await findAcademyExport();
  if (last?.state === 'running' && isUnexpired(last, now)) return {};
  const id = randomUUID();
  await transact([
    saveAcademyExport({ id, state: 'running', startedAt: now, archives: 0, revision: last?.revision ?? 0 }),
    enqueue('exportAcademy', { id, archives: 0 }),
    audit({ actor: user.id, action: 'academy.export', subject: id }),
  ]);
  return {};
});

export const getExport = handle(academyExportApi.getExport, async ({ now }) => {
  const job = await findAcademyExport();
  if (!job || !isUnexpired(job, now)) return {};
  const files = job.state === 'done' ? await presignDownloadsUnder(folderOf(job)) : [];
  return { export: { ...job, files: files.map((file) => ({ ...file, name: posix.basename(file.name) })) } };
});
