import { Alert } from '@mantine/core';
import { useEffect } from 'react';
import { formatQuantity } from '@/lib/format';
import { queryClient } from '@/lib/query-client';
import { useGroupChange } from './queries';

const COLORS = { running: 'gray', done: 'teal', failed: 'red' };

/** The progress of a change to a whole product or batch. */
export function GroupChange({ changeId }: { changeId: string }) {
  const { state, changed = 0 } = useGroupChange(changeId).data ?? {};
  useEffect(() => {
    if (state === 'done') void queryClient.invalidateQueries();
  }, [state]);
  if (!state) return null;
  const rows = formatQuantity(changed, 'row', 'rows');
  const texts = {
    running: `Changed ${rows} so far. This goes on if you close the page.`,
    done: `Changed ${rows}.`,
    failed: `The change stopped after ${rows}. Retry it among the dashboard's failed tasks.`,
  };
  return <Alert color={COLORS[state]}>{texts[state]}</Alert>;
}
