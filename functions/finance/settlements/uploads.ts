import { createHash, randomUUID } from 'node:crypto';
import { financeApi } from '#shared/finance/api';
import { startOfDay } from '#shared/finance/periods';
import { MB } from '#shared/sizes';
import { keyMode } from '../../commerce/orders';
import { audit } from '../../platform/audit';
import { NotFound, TooLarge } from '../../platform/errors';
import { hasFile, readFile } from '../../platform/files';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { MAX_TABLE_BYTES } from '../../platform/tables/read-table';
import { presignUpload } from '../../platform/upload-form';
import { readSettlementExport } from './read-export';
import {
  dropUpload,
  findUpload,
  findUploads,
  putUpload,
  saveLines,
  uploadedFileKey,
  uploadId,
} from './store';

const PROBLEMS_SHOWN = 20;

export const startUpload = handle(financeApi.startUpload, async ({ input: { size } }) => {
  if (size > MAX_TABLE_BYTES)
    throw new TooLarge(
      `An export may hold ${MAX_TABLE_BYTES / MB} MB. Export fewer days at a time, and upload each.`,
    );
  const fileId = randomUUID();
  return { fileId, ...(await presignUpload({ key: uploadedFileKey(fileId), size })) };
});

/** An upload's id is a hash of its lines, so the same export in another format or order is a duplicate. */
export const addUpload = handle(financeApi.addUpload, async ({ user, input, now }) => {
  if (!(await hasFile(uploadedFileKey(input.fileId)))) throw new NotFound('That file');
  const { lines, problems } = await readSettlementExport(await readFile(uploadedFileKey(input.fileId)));
  const times = lines.flatMap(({ settledAt }) => settledAt ?? []).toSorted((a, b) => a - b);
  const [firstAt, lastAt] = [times[0], times.at(-1)];
  if (problems.length > 0) return { seenBefore: false, problems: problems.slice(0, PROBLEMS_SHOWN) };
  if (!firstAt || !lastAt)
    return { seenBefore: false, problems: [{ line: 1, message: 'None of its rows is settled.' }] };

  const content = lines
    .map((line) => JSON.stringify(line))
    .toSorted()
    .join();
  const id = uploadId(lastAt, createHash('sha256').update(content).digest('hex').slice(0, 32));
  const earlier = await findUpload(keyMode(), id);
  if (earlier) return { upload: earlier, seenBefore: true, problems };

  const upload = { id, name: input.name, rows: lines.length, firstAt, lastAt, uploadedAt: now };
  await saveLines(id, lines);
  const added = await transact([
    putUpload(keyMode(), upload),
    audit({ actor: user.id, action: 'settlements.upload', subject: id, reason: input.name }),
  ]);
  return { upload, seenBefore: !added, problems };
});

export const listUploads = handle(financeApi.listUploads, async ({ input }) => ({
  items: await findUploads(keyMode(), startOfDay(input.from)),
}));

export const removeUpload = handle(financeApi.removeUpload, async ({ user, input: { id } }) => {
  await transact([
    dropUpload(keyMode(), id),
    audit({ actor: user.id, action: 'settlements.remove', subject: id }),
  ]);
  return {};
});
