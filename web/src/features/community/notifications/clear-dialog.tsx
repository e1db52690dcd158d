import { closeDialog } from '@/lib/dialogs';
import { notify } from '@/lib/notify';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { clearNotifications } from './queries';

async function clear() {
  await clearNotifications();
  notify({ tone: 'success', message: 'Notifications have been cleared' });
}

export default function ClearNotificationsDialog() {
  return (
    <ConfirmDialog
      title="Are you sure?"
      text="Your notifications will be removed."
      yes="Accept"
      onConfirm={clear}
      onClose={closeDialog}
    />
  );
}
