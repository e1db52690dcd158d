import { randomUUID } from 'node:crypto';
import { type ShownReport, studentsApi } from '#shared/accounts/people/students-api';
import { DAY } from '#shared/time';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { requireMail } from '../holders/start-invitations';
import { findImport, putImport, reportFile, sheetFile } from './store';

export const uploadSheet = handle(studentsApi.uploadSheet, async ({ input: { size }, now }) => {
  const id = randomUUID();
  const expiresAt = now + DAY;
  await transact([putImport({ id, expiresAt }), enqueue('eraseStudentSheet', { id }, { at: expiresAt })]);
  const { presignUpload } = await import('../../../platform/upload-form');
  return { id, ...(await presignUpload({ key: sheetFile(id), size })) };
});

export const startImport = handle(
  studentsApi.startImport,
  async ({ user, input: { id, ...request }, now }) => {
    if (request.invite) requireMail();
    const sheet = await findImport(id);
    if (!sheet) throw new NotFound('That sheet');
    if (sheet.state === 'running' && !sheet.request?.dryRun) return {};
    const runId = randomUUID();
    await transact([
      putImport(
        { id, expiresAt: sheet.expiresAt, runId, actor: user.id, request, startedAt: now, state: 'running' },
        sheet,
      ),
      enqueue('importStudents', { id, runId }),
    ]);
    return {};
  },
);

export const getImport = handle(studentsApi.getImport, async ({ input }) => {
  const sheet = await findImport(input.id);
  if (!sheet?.request || !sheet.startedAt) throw new NotFound('That import');
  const { request, startedAt, progress, state } = sheet;
  if (state !== 'done') return { request, startedAt, progress, failed: state === 'failed' };
  const { readJson } = await import('../../../platform/files');
  return { request, startedAt, report: await readJson<ShownReport>(reportFile(sheet)) };
});
