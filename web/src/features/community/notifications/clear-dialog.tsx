import { t } from '#shared/text/messages';
import { closeDialog } from '@/lib/dialogs';
import { notify } from '@/lib/notify';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { clearNotifications } from './queries';

async function clear() {
  await clearNotifications();
  notify({ tone: 'success', message: t('Notifications have been cleared') });
}

export default function ClearNotificationsDialog() {
  return (
    <ConfirmDialog
      title={t('Are you sure?')}
      text={t('Your notifications will be removed.')}
      yes={t('Accept')}
      onConfirm={clear}
      onClose={closeDialog}
    />
  );
}
