import { useMutation } from '@tanstack/react-query';
import type { DeletionReason } from '#shared/accounts/privacy/deletion';
import { msg, t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { download } from '@/lib/download';
import { clearLogin } from '@/lib/login';
import { notify } from '@/lib/notify';

export interface Feedback {
  reason: DeletionReason;
  feedback?: string;
}

/** The number that a code went to, if the account needs one. */
export const sendDeletionCode = async () => (await api.privacy.sendDeletionCode()).sentTo;

export async function requestDeletion(feedback: Feedback, code?: string) {
  await api.privacy.requestDeletion({ ...feedback, code });
  notify({ message: t('Account deletion request has been submitted successfully.'), showFor: 8000 });
  // Cognito has revoked the tokens already, so only this browser's copy is left to clear.
  await clearLogin().catch(() => undefined);
}

const ABOUT = msg(
  'Times are milliseconds since 1970, and money is in paise. The links under "file" work for an hour. Invoices are on the Purchases page.',
);

async function downloadData() {
  const records: Record<string, unknown[]> = {};
  let cursor: string | undefined;
  do {
    const page = await api.privacy.exportData({ cursor });
    for (const [kind, list] of Object.entries(page.records)) (records[kind] ??= []).push(...list);
    cursor = page.cursor;
  } while (cursor);
  const json = JSON.stringify({ about: t(ABOUT), ...records }, null, 2);
  download(new Blob([json], { type: 'application/json' }), 'my-data.json');
}

export const useDownloadData = () => useMutation({ mutationFn: downloadData });
