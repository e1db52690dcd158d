import { Button, Group, Stack, Tabs, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBookmark } from '@tabler/icons-react';
import { parseId } from '#shared/content/catalog/ids';
import { groupBy } from '#shared/group-by';
import type { ListedItem } from '#shared/learning/items/api';
import { msg, t } from '#shared/text/messages';
import { BookmarkButton } from '@/features/learning/items/bookmarks';
import { KIND_NAMES } from '@/features/learning/items/item-row';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { MediaRowSkeletons } from '@/ui/media-row';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { ListedRow, nameOf } from './listed-row';
import { useBookmarked } from './queries';

const COLLAPSED = 4;

const TABS = [
  { value: 'lectures', label: msg('Lectures'), hint: msg("Choose Bookmark in a lecture's More menu.") },
  { value: 'others', label: msg('Others'), hint: msg('Tap the bookmark on notes, slides or a quiz.') },
];

const tabOf = ({ id }: ListedItem) => (Number.isNaN(parseId(id).lectureNumber) ? 'others' : 'lectures');

function CourseGroup({ entries }: { entries: ListedItem[] }) {
  const [isExpanded, { toggle }] = useDisclosure();
  const name = entries.find(({ item }) => item)?.item?.courseName ?? t('Removed');
  return (
    <section aria-label={name}>
      <Group justify="space-between" wrap="nowrap" mih={44}>
        <Title order={2} size="h3">
          {name}
        </Title>
        {entries.length > COLLAPSED && (
          <Button variant="subtle" px="sm" flex="none" aria-expanded={isExpanded} onClick={toggle}>
            {isExpanded ? t('Collapse') : t('Expand')}
          </Button>
        )}
      </Group>
      {(isExpanded ? entries : entries.slice(0, COLLAPSED)).map((entry) => (
        <ListedRow
          key={entry.id}
          entry={entry}
          caption={
            (entry.item?.kind === 'lecture'
              ? entry.item.chapterName
              : entry.item && t(KIND_NAMES[entry.item.kind])) ?? ''
          }
          action={<BookmarkButton item={{ id: entry.id, name: nameOf(entry) }} />}
        />
      ))}
    </section>
  );
}

function Groups({ entries, hint }: { entries: ListedItem[]; hint: string }) {
  if (entries.length === 0)
    return (
      <Message icon={IconBookmark} tone="teal" title={t('Your bookmarks will appear here')} text={hint} />
    );
  return (
    <Stack mt="sm">
      {[...groupBy(entries, ({ id }) => parseId(id).courseId)].map(([courseId, own]) => (
        <CourseGroup key={courseId} entries={own} />
      ))}
    </Stack>
  );
}

export default function BookmarksPage() {
  const filters = useFilters();
  const query = useBookmarked();
  const inTab = (tab: string) => query.data?.entries.filter((entry) => tabOf(entry) === tab) ?? [];
  return (
    <Page title={t('Bookmarks')} width="medium">
      <Title mb="xs">{t('Bookmarks')}</Title>
      <Tabs
        keepMounted={false}
        value={filters.get('tab') === 'others' ? 'others' : 'lectures'}
        onChange={(tab) => filters.set({ tab: tab ?? '' })}
      >
        <Tabs.List>
          {TABS.map(({ value, label }) => (
            <Tabs.Tab key={value} value={value} mih={44} fw={600}>
              {t(label)} {query.data && `(${inTab(value).length})`}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {TABS.map(({ value, hint }) => (
          <Tabs.Panel key={value} value={value}>
            <Loaded query={query} what={t('your bookmarks')} skeleton={<MediaRowSkeletons />}>
              {() => <Groups entries={inTab(value)} hint={t(hint)} />}
            </Loaded>
          </Tabs.Panel>
        ))}
      </Tabs>
    </Page>
  );
}
