import { Button, Group, Stack } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { Link, useParams } from 'react-router-dom';
import { useFilters } from '@/lib/use-filters';
import { NotFound } from '@/ui/not-found';
import { PageLoader } from '@/ui/page-loader';
import { Tag } from '@/ui/tag';
import { Alerts } from './alerts';
import { MonthEnd } from './month-end/month-end';
import { DeliveryDrawer } from './payments/delivery-drawer';
import { Payments } from './payments/payments';
import { useAlerts } from './queries';
import { TestPurchases } from './test-purchases';
import { TimelineDrawer } from './timeline/timeline-drawer';

const VIEWS = [
  { path: '', title: 'Month end', View: MonthEnd },
  { path: 'webhooks', title: 'Payments', View: Payments },
  // The charts' library is most of the console's weight.
  { path: 'reports', title: 'Reports', View: lazy(() => import('./reports/reports')) },
];

function OpenDrawer() {
  const filters = useFilters();
  const [delivery, timeline] = [filters.get('delivery'), filters.get('timeline')];
  if (delivery)
    return <DeliveryDrawer key={delivery} id={delivery} onClose={() => filters.set({ delivery: '' })} />;
  return (
    timeline && <TimelineDrawer key={timeline} id={timeline} onClose={() => filters.set({ timeline: '' })} />
  );
}

export default function FinanceConsole() {
  const path = useParams()['*']?.replace(/\/$/, '') ?? '';
  const month = useFilters().get('month');
  const mode = useAlerts().data?.mode;
  const view = VIEWS.find((candidate) => candidate.path === path);
  if (!view) return <NotFound />;
  return (
    <Stack>
      <Group justify="space-between" gap="xs">
        <Group component="nav" aria-label="Finance" gap={4}>
          {VIEWS.map((each) => (
            <Button
              key={each.path}
              component={Link}
              to={{
                pathname: `/staff/finance/${each.path}`,
                search: month && new URLSearchParams({ month }).toString(),
              }}
              px="sm"
              color={each === view ? 'teal' : 'gray'}
              variant={each === view ? 'light' : 'subtle'}
              aria-current={each === view && 'page'}
            >
              {each.title}
            </Button>
          ))}
        </Group>
        {mode === 'test' && <Tag tone="dark">Test keys: no real money</Tag>}
      </Group>
      {mode === 'live' && <TestPurchases />}
      {view.path !== 'reports' && <Alerts />}
      <Suspense fallback={<PageLoader />}>
        <view.View />
      </Suspense>
      <OpenDrawer />
    </Stack>
  );
}
