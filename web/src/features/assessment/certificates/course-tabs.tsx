import { Paper, SimpleGrid, Tabs } from '@mantine/core';
import { IconSchool } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { EmptyState } from '@/ui/empty-state';

interface CourseTab {
  id: string;
  label: string;
  cards: ReactElement[];
}

const Empty = () => (
  <EmptyState icon={IconSchool} title={t('Nothing Here!')} action={t('Explore All Courses')} />
);

/**
 * Lists of courses in tabs with counts. The open tab is in the URL, and defaults to one that is not empty.
 */
export function CourseTabs({ shelves }: { shelves: [CourseTab, CourseTab] }) {
  const [query, setQuery] = useSearchParams();
  const open =
    shelves.find(({ id }) => id === query.get('tab')) ??
    shelves.find(({ cards }) => cards.length > 0) ??
    shelves[0];
  return (
    <Tabs
      value={open.id}
      onChange={(tab) => setQuery({ tab: tab ?? '' }, { replace: true })}
      styles={{
        tab: { flex: 1, minHeight: 44, paddingInline: 8, fontWeight: 600, whiteSpace: 'normal' },
        tabLabel: { textWrap: 'balance' },
      }}
    >
      <Tabs.List mb="md" style={{ flexWrap: 'nowrap' }}>
        {shelves.map(({ id, label, cards }) => (
          <Tabs.Tab key={id} value={id}>
            {`${label} (${cards.length})`}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {shelves.map(({ id, cards }) => (
        <Tabs.Panel key={id} value={id}>
          {cards.length === 0 && <Empty />}
          <SimpleGrid>
            {cards.map((card) => (
              <Paper key={card.key} component="article" withBorder radius="lg" p="sm">
                {card}
              </Paper>
            ))}
          </SimpleGrid>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
