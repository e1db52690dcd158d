import { Stack, Tabs } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { useFilters } from '@/lib/use-filters';
import { NotFound } from '@/ui/not-found';
import { PageLoader } from '@/ui/page-loader';
import { TabList } from '@/ui/staff/console-tabs';
import { Tag } from '@/ui/tag';
import { Alerts } from './alerts';
import { MonthEnd } from './month-end/month-end';
import { OfflineSales } from './offline/offline-sales';
import { SaleDrawer } from './offline/sale-drawer';
import { DeliveryDrawer } from './payments/delivery-drawer';
import { Payments } from './payments/payments';
import { useAlerts } from './queries';
import { TestPurchases } from './test-purchases';
import { TimelineDrawer } from './timeline/timeline-drawer';

const VIEWS = [
  { path: '', value: 'month-end', label: 'Month end', Panel: MonthEnd },
  { path: 'webhooks', value: 'payments', label: 'Payments', Panel: Payments },
  { path: 'offline', value: 'offline', label: 'Offline sales', Panel: OfflineSales },
  // The charts' library is most of the console's weight.
  { path: 'reports', value: 'reports', label: 'Reports', Panel: lazy(() => import('./reports/reports')) },
];

function OpenDrawer() {
  const filters = useFilters();
  const [delivery, timeline, sale] = [filters.get('delivery'), filters.get('timeline'), filters.get('sale')];
  if (sale) return <SaleDrawer key={sale} id={sale} onClose={() => filters.set({ sale: '' })} />;
  if (delivery)
    return <DeliveryDrawer key={delivery} id={delivery} onClose={() => filters.set({ delivery: '' })} />;
  return (
    timeline && <TimelineDrawer key={timeline} id={timeline} onClose={() => filters.set({ timeline: '' })} />
  );
}

export default function FinanceConsole() {
  const navigate = useNavigate();
  const path = useParams()['*']?.replace(/\/$/, '') ?? '';
  const month = useFilters().get('month');
  const mode = useAlerts().data?.mode;
  const view = VIEWS.find((candidate) => candidate.path === path);
  if (!view) return <NotFound />;
  const open = (tab: string | null) =>
    navigate({
      pathname: `/staff/finance/${VIEWS.find(({ value }) => value === tab)?.path ?? ''}`,
      search: month && new URLSearchParams({ month }).toString(),
    });
  return (
    <Tabs value={view.value} onChange={(tab) => void open(tab)}>
      <TabList tabs={VIEWS} />
      <Tabs.Panel value={view.value}>
        <Stack>
          {mode === 'test' && (
            <div>
              <Tag tone="dark">Test keys: no real money</Tag>
            </div>
          )}
          {mode === 'live' && <TestPurchases />}
          {['month-end', 'payments'].includes(view.value) && <Alerts />}
          <Suspense fallback={<PageLoader />}>
            <view.Panel />
          </Suspense>
        </Stack>
      </Tabs.Panel>
      <OpenDrawer />
    </Tabs>
  );
}
