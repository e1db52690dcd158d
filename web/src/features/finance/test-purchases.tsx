import { Alert, Stack, Text } from '@mantine/core';
import { IconFlask } from '@tabler/icons-react';
import { pluralize } from '#shared/pluralize';
import { staffApi } from '@/lib/staff-api';
import { LoadError } from '@/ui/load-error';
import { ActionForm, Actions, type ActionChoice } from './action-form';
import { useTestPurchases } from './queries';

const decide = (takeBack: boolean, done: string) => (reason: string) =>
  staffApi.financePayments.decideTestPurchases({ takeBack, reason }).then(() => done);

const CHOICES: ActionChoice[] = [
  {
    label: 'Take them back',
    primary: true,
    form: (onClose) => (
      <ActionForm
        yes="Take them all back"
        text="What is unused of their Fuel and coins is taken off, and each student is told. Gifts and real purchases stay. It cannot be undone."
        act={decide(true, 'The test purchases are being taken back.')}
        onClose={onClose}
      />
    ),
  },
  {
    label: 'Leave them',
    form: (onClose) => (
      <ActionForm
        yes="Leave them all"
        text="The students keep their Fuel and coins, which stay out of the reports. You will not be asked again."
        act={decide(false, 'The students keep their test purchases.')}
        onClose={onClose}
      />
    ),
  },
];

/** Shown after the switch to live keys, until finance decides what to do with test purchases. */
export function TestPurchases() {
  const query = useTestPurchases();
  if (query.isError)
    return <LoadError what="the test purchases" error={query.error} onRetry={query.refetch} />;
  if (!query.data?.purchases) return null;
  const { purchases, students, running } = query.data;
  return (
    <Alert color="orange" title="Purchases from before going live" icon={<IconFlask aria-hidden />}>
      <Stack gap="xs">
        <Text inherit>
          {pluralize(purchases, 'purchase')} by {pluralize(students, 'student')}{' '}
          {purchases === 1 ? 'was' : 'were'} paid with test keys, so no money came.{' '}
          {running && 'Your decision is being carried out…'}
        </Text>
        {!running && <Actions choices={CHOICES} />}
      </Stack>
    </Alert>
  );
}
