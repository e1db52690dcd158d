import { Button } from '@mantine/core';
import { IconMailCheck, IconMailOff } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { Link, useSearchParams } from 'react-router-dom';
import { listOfToken } from '#shared/community/notifications/rules';
import { msg, t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { FormError } from '@/ui/form-error';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';

const OUTCOMES = {
  offers: msg('You will get no more offers. News of your classes still reaches you.'),
  notices: msg(
    'You will get no more announcements or reminders of classes and tests by e-mail. They stay in the app, and mail about your account and purchases still reaches you.',
  ),
};

/** Scanners open the links in a mail, so nothing changes until the button is pressed. */
export default function UnsubscribePage() {
  const token = useSearchParams()[0].get('token') ?? 'none';
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: () => api.channels.unsubscribe({ token }),
  });
  const text = t(OUTCOMES[listOfToken(token)]);
  return (
    <Page title={t('Unsubscribe')} width="narrow">
      {isSuccess ? (
        <Message icon={IconMailCheck} tone="teal" level={1} title={t('You are unsubscribed')} text={text}>
          <Button component={Link} to="/settings" variant="default">
            {t('Change this in Settings')}
          </Button>
        </Message>
      ) : (
        <Message icon={IconMailOff} tone="primary" level={1} title={t('Unsubscribe?')} text={text}>
          <Button loading={isPending} onClick={() => mutate()}>
            {t('Unsubscribe')}
          </Button>
        </Message>
      )}
      <FormError error={error} />
    </Page>
  );
}
