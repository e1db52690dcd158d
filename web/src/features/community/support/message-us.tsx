import { Button, Group, Text } from '@mantine/core';
import { useNavigate } from 'react-router-dom';
import { useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { LOGIN_FOR_SUPPORT } from './texts';

export function MessageUs({ label = 'Message us' }: { label?: string }) {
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
  bar: { text: 'Get in touch with our customer support team', label: 'Message us' },
  prompt: { text: 'Contact our chat support team', label: 'Send message' },
};

export type Invitation = keyof typeof WORDINGS;

/** The contact prompt at the end of an FAQ. */
export function StillAQuestion({ as }: { as: Invitation }) {
  const { text, label } = WORDINGS[as];
  return (
    <Group justify="space-between" mt="lg" p="md" bdrs="lg" bg="var(--color-surface)">
      <Text>
        <strong>Still have a question?</strong> {text}
      </Text>
      <MessageUs label={label} />
    </Group>
  );
}
