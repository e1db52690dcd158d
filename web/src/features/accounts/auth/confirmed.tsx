import { Button } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { site } from '@/lib/site';
import { Message } from '@/ui/message';
import { PASSWORD_DISCARDED } from './actions';

interface Props {
  email: string;
  redirect: string;
}

export function Done({
  title,
  text,
  email,
  redirect,
  mode = 'login',
}: Props & { title: string; text?: string; mode?: 'login' | 'forgot' }) {
  return (
    <Message icon={IconCircleCheck} tone="teal" level={1} title={title} text={text}>
      <Button component={Link} to="/login" replace state={{ email, redirect, mode }}>
        {mode === 'login' ? t('Login to continue') : t('Set your password')}
      </Button>
      <Button component={Link} to={redirect} variant="default">
        {t('Go to {academy}', { academy: site.brand.name })}
      </Button>
    </Message>
  );
}

export function Confirmed({ needsPassword, ...props }: Props & { needsPassword: boolean }) {
  return (
    <Done
      {...props}
      title={t('Your email has been confirmed successfully')}
      {...(needsPassword && { text: t(PASSWORD_DISCARDED), mode: 'forgot' })}
    />
  );
}
