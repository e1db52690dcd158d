import { Anchor, Group, SimpleGrid, Skeleton, Text } from '@mantine/core';
import { IconCircle, IconCircleCheckFilled } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { SetupChecklist as Done } from '#shared/admin/dashboard/overview-api';
import { Loaded } from '@/ui/loaded';
import { Panel } from '@/ui/staff/panel';
import { useChecklist } from './queries';

const STEPS: { key: keyof Done; title: string; how: string; to?: string }[] = [
  {
    key: 'brand',
    title: 'Make it yours',
    how: 'Give the academy your name, colour and logo.',
    to: '/staff/site?tab=brand',
  },
  {
    key: 'mail',
    title: 'Send mail in your name',
    how: 'Set mail.from, and the same name as brand.name, in academy.config.json, and deploy.',
  },
  {
    key: 'seller',
    title: 'Name the seller',
    how: 'Set seller in academy.config.json, and deploy. It stands on every invoice.',
  },
  {
    key: 'legalPages',
    title: 'Confirm the legal pages',
    how: 'Read the terms and the two policies. They must name only what you sell, as you call it.',
    to: '/staff/site?tab=legal',
  },
  {
    key: 'plans',
    title: 'Set your prices',
    how: 'The sample prices are on sale until you do.',
    to: '/staff/selling',
  },
  {
    key: 'paymentKeys',
    title: 'Connect Razorpay',
    how: 'Set payments.keyId, and put the key and webhook secrets in SSM.',
  },
  {
    key: 'liveKeys',
    title: 'Switch to live keys',
    how: 'Test keys take no money. Replace the key id and both secrets.',
  },
  {
    key: 'webhook',
    title: 'Receive a first webhook',
    how: "Add the webhook in Razorpay's dashboard, and make a payment. Live mode needs its own.",
  },
  { key: 'course', title: 'Publish a course', how: 'Build one, or import it.', to: '/staff/courses' },
];

function Steps({ done }: { done: Done }) {
  if (STEPS.every(({ key }) => done[key])) return <Text size="sm">Everything is in place.</Text>;
  return (
    <SimpleGrid component="ul" cols={{ base: 1, md: 2 }} verticalSpacing="xs" m={0} p={0}>
      {STEPS.map(({ key, title, how, to }) => (
        <Group key={key} component="li" gap="xs" wrap="nowrap" align="start">
          {done[key] ? (
            <IconCircleCheckFilled title="Done" color="var(--color-done)" style={{ flex: 'none' }} />
          ) : (
            <IconCircle title="To do" stroke={1.5} style={{ flex: 'none' }} />
          )}
          <div>
            {to && !done[key] ? (
              <Anchor component={Link} to={to} fw={600}>
                {title}
              </Anchor>
            ) : (
              <Text fw={600}>{title}</Text>
            )}
            <Text size="sm" c="dimmed">
              {!done[key] && how}
            </Text>
          </div>
        </Group>
      ))}
    </SimpleGrid>
  );
}

export function Checklist() {
  const query = useChecklist();
  const count = query.data && `${Object.values(query.data).filter(Boolean).length} of ${STEPS.length} done`;
  return (
    <Panel
      title="Launch checklist"
      aside={
        <Text size="sm" c="dimmed">
          {count}
        </Text>
      }
    >
      <Loaded query={query} what="the checklist" skeleton={<Skeleton h={180} />}>
        {(done) => <Steps done={done} />}
      </Loaded>
    </Panel>
  );
}
