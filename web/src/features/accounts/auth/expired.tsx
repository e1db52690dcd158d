import { Button } from '@mantine/core';
import { IconClockOff } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { Message } from '@/ui/message';

/** Logging in sends an unconfirmed student a new link. */
export function Expired({
  email,
  redirect,
  mode = 'login',
}: {
  email?: string;
  redirect: string;
  mode?: 'login' | 'forgot';
}) {
  return (
    <Message
      icon={IconClockOff}
      level={1}
      title={t('Sorry, the session has expired')}
      text={t('The link has expired. Please generate a new request to continue.')}
    >
      <Button component={Link} to="/login" state={{ email, redirect, mode }}>
        {mode === 'login' ? t('Login for a new link') : t('Get a new link')}
      </Button>
    </Message>
  );
}
