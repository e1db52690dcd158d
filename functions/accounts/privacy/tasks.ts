import pMap from 'p-map';
import { DAY } from '#shared/time';
import { eraseFilesUnder } from '../../platform/files';
import { now, setting } from '../../platform/runtime';
import { pagesOf, remove, transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { enqueue } from '../../platform/tasks/store';
import { beginErasure, endErasure } from '../account';
import { deletePoolUser } from '../auth';
import { personalDataDeclarations, filePrefixesOf } from './declarations';
import { findOwnItems } from './store';

/** Keeps the deletion request, which blocks logins. Each step is safe to interrupt and retry. */
async function eraseEverything(userId: string) {
  await deletePoolUser({ UserPoolId: setting('USER_POOL_ID'), Username: userId });
  for (const { erase } of personalDataDeclarations) await erase?.(userId);
  for (const prefix of filePrefixesOf(userId)) await eraseFilesUnder(prefix);
  for await (const page of pagesOf((cursor) => findOwnItems(userId, cursor))) {
    const items = page.filter(({ type }) => type !== 'deletion');
    await pMap(items, ({ pk, sk }) => transact([remove({ pk, sk })]), { concurrency: 10 });
  }
}

/** Does nothing if the request for `scheduleErasure` has been withdrawn or replaced. */
export async function eraseNow(userId: string, eraseAt: number) {
  if (!(await transact([beginErasure(userId, eraseAt)]))) return;
  await eraseEverything(userId);
  await transact([enqueue('finishErasure', { userId }, { at: now() + DAY, id: `erased-${userId}` })]);
}

export const eraseAccount = onTask('eraseAccount', ({ payload }) =>
  eraseNow(payload.userId, payload.eraseAt),
);

/** A second pass, after the last Cognito token has expired and in-flight writes have finished. */
export const finishErasure = onTask('finishErasure', async ({ payload: { userId } }) => {
  await eraseEverything(userId);
  await transact([endErasure(userId)]);
});
