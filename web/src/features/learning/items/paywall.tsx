import { Button, Center } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { OutlineItem } from '#shared/content/catalog/api';
import { useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Message } from '@/ui/message';

const WHAT = {
  lecture: 'this lecture',
  notes: 'these notes',
  slides: 'this ppt',
  quiz: 'this quiz',
  test: 'this test',
};

export function Paywall({ item }: { item: OutlineItem }) {
  const signedIn = !!useUserId();
  const { prompt } = useAuthPrompt();
  return (
    <Center bdrs="lg" bg="var(--color-surface)" mih="min(24rem, 56vw)">
      <Message
        icon={IconLock}
        title={`Get Fuel to access ${WHAT[item.kind]}`}
        text="Fuel opens every paid chapter of every course."
      >
        <Button component={Link} to="/fuel" state={{ refuel: true, next: item.path }}>
          GET FUEL
        </Button>
        {!signedIn && (
          <Button variant="default" onClick={() => prompt('login')}>
            I have Fuel: Login
          </Button>
        )}
      </Message>
    </Center>
  );
}
