import { t } from '#shared/text/messages';
import { useAtLeast } from '@/lib/screen';
import { Page } from '@/ui/page';
import { Redirect } from '@/ui/redirect';
import NotificationList from './notification-list';

export default function NotificationsPage() {
  // A wide screen shows notifications in the header's popup.
  if (useAtLeast('md')) return <Redirect to="/" />;
  return (
    <Page title={t('Notifications')} width="medium">
      <NotificationList level={1} />
    </Page>
  );
}
