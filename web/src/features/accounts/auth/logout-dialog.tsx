import { useAtomValue } from 'jotai';
import { t } from '#shared/text/messages';
import { closeDialog } from '@/lib/dialogs';
import { notify } from '@/lib/notify';
import { downloadsAtom } from '@/lib/offline/download-store';
import { sendPending } from '@/lib/offline/outbox';
import { pendingAtom } from '@/lib/offline/pending';
import { isTestRunning } from '@/lib/offline/running-tests';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { logOut } from './actions';

async function leave() {
  await sendPending();
  if (!(await logOut()))
    notify({ message: t('You are logged out on this device, but we could not reach the academy.') });
}

export default function LogoutDialog() {
  const hasUnsent = useAtomValue(pendingAtom).changes.length > 0;
  const hasDownloads = !!useAtomValue(downloadsAtom)?.length;
  const sentences = [
    isTestRunning() && t('Your test goes on running, and is graded on the answers that have reached us.'),
    hasUnsent && t('What you did offline has not been sent yet, and is lost if it cannot be sent now.'),
    hasDownloads && t('Your downloaded lectures will be removed from this device.'),
    t('Are you sure?'),
  ];
  return (
    <ConfirmDialog
      title={t('Confirm logout')}
      text={sentences.filter(Boolean).join(' ')}
      yes={t('Logout')}
      onConfirm={leave}
      onClose={closeDialog}
    />
  );
}
