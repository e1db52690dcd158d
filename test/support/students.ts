import { randomUUID } from 'node:crypto';
import { importStudents } from '#functions/accounts/people/import/import-students';

export const studentsSheet = (rows) => ['name,email,phone,product,expires,batch', ...rows].join('\n');

/** Imports rows of `name,email,phone,product,expires,batch`, as the command does. */
export const importRows = (cloud, rows, options = {}) =>
  cloud.run(() =>
    importStudents(Buffer.from(studentsSheet(rows)), {
      dryRun: false,
      actor: 'cli',
      onProgress() {},
      ...options,
    }),
  );

/** Uploads a sheet as the browser does, given the reply of `students.uploadSheet`. */
async function postSheet({ url, fields }, text) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ ...fields, file: new Blob([text]) })) body.append(name, value);
  const { ok, status } = await fetch(url, { method: 'POST', body });
  if (!ok) throw new Error(`The upload gave ${status}`);
}

/** Returns the id of the uploaded sheet. */
export async function uploadRows(admin, rows) {
  const text = studentsSheet(rows);
  const { body } = await admin.post('/api/staff/student-imports', { size: Buffer.byteLength(text) });
  await postSheet(body, text);
  return body.id;
}

export const changeOf = (kind, fields = {}) => ({
  changeId: randomUUID(),
  change: { kind, ...fields },
  reason: 'The exam was put off',
});
