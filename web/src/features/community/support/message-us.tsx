import { Button, Group, Text } from '@mantine/core';
import { useNavigate } from 'react-router-dom';
import { msg, t } from '#shared/text/messages';
import { useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { LOGIN_FOR_SUPPORT } from './texts';

export function MessageUs({ label = t('Message us') }: { label?: string }) {
  const signedIn = !!useUserId();
  const navigate = useNavigate();
  const { suggest } = useAuthPrompt();
  return (
    <Button
      variant="default"
      onClick={() => (signedIn ? void navigate('/support') : suggest(LOGIN_FOR_SUPPORT, '/support'))}
    >
      {label}
    </Button>
  );
}

const WORDINGS = {
  bar: { text: msg('Get in touch with our customer support team'), label: msg('Message us') },
  prompt: { text: msg('Contact our chat support team'), label: msg('Send message') },
};

export type Invitation = keyof typeof WORDINGS;

/** The contact prompt at the end of an FAQ. */
export function StillAQuestion({ as }: { as: Invitation }) {
  const { text, label } = WORDINGS[as];
  return (
    <Group justify="space-between" mt="lg" p="md" bdrs="lg" bg="var(--color-surface)">
      <Text>
        <strong>{t('Still have a question?')}</strong> {t(text)}
      </Text>
      <MessageUs label={t(label)} />
    </Group>
  );
}
