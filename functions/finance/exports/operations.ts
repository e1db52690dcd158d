import { randomUUID } from 'node:crypto';
import { financeApi } from '#shared/finance/api';
import { keyMode } from '../../commerce/orders';
import { audit } from '../../platform/audit';
import { NotFound } from '../../platform/errors';
import { presignDownloadsUnder } from '../../platform/file-links';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { EXPORT_RETENTION, findExport, exportFolderOf, putExport } from './store';

export const startExport = handle(financeApi.startExport, async ({ user, input: { month, kind }, now }) => {
  const id = randomUUID();
  await transact([
    putExport({ id, mode: keyMode(), month, kind, state: 'running', startedAt: now }),
    enqueue('writeExport', { id }),
    audit({ actor: user.id, action: `export.${kind}`, subject: month }),
  ]);
  return { id };
});

export const getExport = handle(financeApi.getExport, async ({ input: { id }, now }) => {
  const job = await findExport(id);
  if (!job || job.startedAt + EXPORT_RETENTION < now) throw new NotFound('That export');
  const [file] = job.state === 'done' ? await presignDownloadsUnder(exportFolderOf(id)) : [];
  return { state: job.state, url: file?.url };
});
