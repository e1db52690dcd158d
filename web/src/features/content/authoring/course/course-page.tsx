import { Stack, Tabs } from '@mantine/core';
import type { StudioCourse } from '#shared/content/authoring/api';
import { useFilters } from '@/lib/use-filters';
import { UploadTray } from '../uploads/tray';
import { Certification } from './certification';
import { Details } from './details';
import { Outline } from './outline';
import { PublishBar } from './publish-bar';
import { SalesPage } from './sales-page';

const TABS = [
  ['outline', 'Outline', Outline],
  ['details', 'Details', Details],
  ['sales', 'Sales page', SalesPage],
  ['certification', 'Certification', Certification],
] as const;

export function CoursePage({ course }: { course: StudioCourse }) {
  const filters = useFilters();
  const [tab] = TABS.find(([value]) => value === filters.get('tab')) ?? TABS[0];
  return (
    <Stack gap="sm">
      <PublishBar course={course} />
      <Tabs
        value={tab}
        onChange={(value) => filters.set({ tab: value ?? '' })}
        styles={{ tab: { minHeight: 44, fontWeight: 600 } }}
      >
        <Tabs.List mb="md">
          {TABS.map(([value, title]) => (
            <Tabs.Tab key={value} value={value}>
              {title}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {TABS.map(([value, , Panel]) => (
          <Tabs.Panel key={value} value={value}>
            <Panel course={course} />
          </Tabs.Panel>
        ))}
      </Tabs>
      <UploadTray />
    </Stack>
  );
}
