import { Alert, Button, Group, Progress, SegmentedControl, Text } from '@mantine/core';
import { useState } from 'react';
import type { Reconciliation } from '#shared/finance/api';
import type { Period } from '#shared/finance/periods';
import { pluralize } from '#shared/pluralize';
import { serverTime } from '@/lib/config';
import { staffApi } from '@/lib/staff-api';
import { FormError } from '@/ui/form-error';
import { Panel } from '@/ui/staff/panel';
import { timeOf } from '../format';
import { MAX_RUN_DURATION, useAction } from '../queries';
import { Uploads } from './uploads';

const SOURCES = [
  { value: 'api', label: "Razorpay's API" },
  { value: 'uploads', label: 'Uploaded exports' },
];

function State({ run: { state, percent, step, startedAt, source, result } }: { run: Reconciliation }) {
  if (state === 'failed')
    return (
      <Alert color="red" title="The run failed">
        {step}
      </Alert>
    );
  if (!result) {
    return (
      <div>
        <Progress value={percent} color="teal" aria-label="Progress" />
        <Text component="output" display="block" size="sm" mt={4}>
          {step}…
        </Text>
      </div>
    );
  }
  return (
    <Text component="output" size="sm">
      Compared {pluralize(result.payments, 'payment')} on {timeOf(startedAt)}, with settlements from{' '}
      {source === 'api' ? "Razorpay's API" : 'uploaded exports'}.
    </Text>
  );
}

interface Props {
  period: Period;
  run: Reconciliation | null;
  closed: boolean;
}

export function Reconcile({ period, run, closed }: Props) {
  const [source, setSource] = useState(run?.source ?? 'api');
  const start = useAction(staffApi.finance.startReconciliation);
  const running = run?.state === 'running' && run.startedAt + MAX_RUN_DURATION > serverTime();
  const note = closed
    ? 'The month is closed, so these findings no longer change.'
    : "Compares our orders, Razorpay's payments and its settlements. Running it again keeps what you have resolved.";
  return (
    <Panel title="Reconciliation" note={note}>
      {!closed && (
        <>
          <Group gap="sm" justify="space-between">
            <Group gap="xs">
              <Text size="sm" fw={500} id="settlement-source">
                Settlements from
              </Text>
              <SegmentedControl
                aria-labelledby="settlement-source"
                data={SOURCES}
                value={source}
                onChange={(value) => setSource(value === 'api' ? 'api' : 'uploads')}
              />
            </Group>
            <Button
              variant={run?.result ? 'default' : 'filled'}
              loading={start.isPending || running}
              onClick={() => start.mutate({ ...period, source })}
            >
              {run?.result ? 'Reconcile again' : 'Reconcile'}
            </Button>
          </Group>
          {source === 'uploads' && <Uploads period={period} />}
          <FormError error={start.error} />
        </>
      )}
      {run && <State run={run} />}
    </Panel>
  );
}
