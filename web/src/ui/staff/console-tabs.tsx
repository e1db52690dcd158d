import { Tabs } from '@mantine/core';
import type { ComponentType } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useIsAdmin } from '@/lib/me';

export interface ConsoleTab<Props = object> {
  value: string;
  label: string;
  Panel: ComponentType<Props>;
  adminOnly?: boolean;
}

export function TabList({ tabs }: { tabs: Pick<ConsoleTab, 'value' | 'label'>[] }) {
  return (
    <Tabs.List mb="md">
      {tabs.map(({ value, label }) => (
        <Tabs.Tab key={value} value={value} mih={44} px="xs" fw={600}>
          {label}
        </Tabs.Tab>
      ))}
    </Tabs.List>
  );
}

/** `props` are given to each panel. */
export function ConsoleTabs<Props extends object>({
  tabs,
  props,
}: {
  tabs: ConsoleTab<Props>[];
  props?: Props;
}) {
  const [params, setParams] = useSearchParams();
  const isAdmin = useIsAdmin();
  const own = tabs.filter(({ adminOnly }) => isAdmin || !adminOnly);
  const current = own.find(({ value }) => value === params.get('tab')) ?? own[0];
  return (
    <Tabs keepMounted={false} value={current?.value} onChange={(tab) => tab && setParams({ tab })}>
      <TabList tabs={own} />
      {own.map(({ value, Panel }) => (
        <Tabs.Panel key={value} value={value}>
          <Panel {...(props as Props)} />
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
