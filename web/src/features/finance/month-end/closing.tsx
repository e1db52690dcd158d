import { Alert, List, Skeleton } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { monthName } from '#shared/finance/periods';
import { staffApi } from '@/lib/staff-api';
import { Loaded } from '@/ui/loaded';
import { Panel } from '@/ui/staff/panel';
import { ActionForm, Actions } from '../action-form';
import { exactTimeOf } from '../format';
import type { useMonth } from '../queries';

export function Closing({ month, query }: { month: string; query: ReturnType<typeof useMonth> }) {
  const name = monthName(month);
  const form = (onClose: () => void) => (
    <ActionForm
      yes="Close it for good"
      label="Note"
      text={`${name} cannot be opened again.`}
      act={(note) => staffApi.finance.closeMonth({ month, note }).then(() => `${name} is closed.`)}
      onClose={onClose}
    />
  );
  return (
    <Panel
      title="Closing"
      note="Closing freezes the month's reports and balances. Whatever happens later goes into the month then open."
    >
      <Loaded query={query} what="the month" skeleton={<Skeleton h={44} />}>
        {({ closed, obstacles }) => {
          if (closed) {
            return (
              <Alert
                color="teal"
                icon={<IconLock aria-hidden />}
                title={`Closed by ${closed.by}, ${exactTimeOf(closed.at)}`}
                className="breakable"
              >
                {closed.note}
              </Alert>
            );
          }
          if (obstacles.length === 0)
            return <Actions choices={[{ label: `Close ${name}`, primary: true, form }]} />;
          return (
            <List size="sm" aria-label="Still to do">
              {obstacles.map((obstacle) => (
                <List.Item key={obstacle}>{obstacle}</List.Item>
              ))}
            </List>
          );
        }}
      </Loaded>
    </Panel>
  );
}
