import { Paper, Skeleton, Stack, Text, TextInput, Title } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconPencil, IconSearch } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import { groupBy } from '#shared/group-by';
import { MAX_NOTE_QUERY_LENGTH } from '#shared/learning/limits';
import type { ListedNote } from '#shared/learning/notebook/api';
import { t } from '#shared/text/messages';
import { useFilters } from '@/lib/use-filters';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { ShowMore } from '@/ui/show-more';
import { sortNotes } from './markdown';
import { NoteText } from './note-text';
import { useAllNotes } from './queries';
import classes from '@/features/learning/items/timed-list.module.css';

const TYPING_PAUSE_MS = 300;

const SKELETON = [1, 2, 3].map((row) => <Skeleton key={row} h={124} />);

const Empty = () => (
  <EmptyState
    icon={IconPencil}
    title={t('Your notes will appear here')}
    text={t('Choose My notes under a lecture to write one at the moment that you are watching.')}
    action={t('Find a lecture')}
  />
);

const NoMatch = () => (
  <Message
    icon={IconSearch}
    tone="teal"
    title={t('No note has those words')}
    text={t('Try fewer or shorter words.')}
  />
);

function SearchBox({ query, onSearch }: { query: string; onSearch: (query: string) => void }) {
  const box = useRef<HTMLInputElement>(null);
  const search = useDebouncedCallback(onSearch, TYPING_PAUSE_MS);
  // Back and the menu's link change the query too.
  useEffect(() => {
    if (box.current && box.current !== document.activeElement) box.current.value = query;
  }, [query]);
  return (
    <TextInput
      ref={box}
      type="search"
      aria-label={t('Search your notes')}
      placeholder={t('Search your notes')}
      maxLength={MAX_NOTE_QUERY_LENGTH}
      leftSection={<IconSearch size={18} aria-hidden />}
      onChange={(event) => search(event.currentTarget.value.trim())}
    />
  );
}

function LectureGroup({ notes }: { notes: ListedNote[] }) {
  const lecture = notes[0]?.lecture;
  const name = lecture?.name ?? t('A lecture that has been removed');
  return (
    <Paper component="section" aria-label={name} withBorder radius="lg" p="xs">
      <Stack gap={0} px={8} py={4} className="breakable">
        <Text size="sm" c="dimmed">
          {lecture?.courseName}
        </Text>
        <Title order={2} size="h3">
          {name}
        </Title>
      </Stack>
      {sortNotes(notes).map((note) =>
        lecture ? (
          <Link key={note.id} to={`${lecture.path}#t=${note.seconds}`} className={classes.line}>
            <NoteText note={note} />
          </Link>
        ) : (
          <Text key={note.id} size="sm" p={8}>
            <NoteText note={note} />
          </Text>
        ),
      )}
    </Paper>
  );
}

export default function MyNotesPage() {
  const filters = useFilters();
  const q = filters.get('q').slice(0, MAX_NOTE_QUERY_LENGTH);
  const query = useAllNotes(q);

  function render(notes: ListedNote[]) {
    if (notes.length === 0) return q ? <NoMatch /> : <Empty />;
    return [...groupBy(notes, ({ lectureId }) => lectureId)].map(([id, own]) => (
      <LectureGroup key={id} notes={own} />
    ));
  }

  return (
    <Page title={t('My notes')} width="medium">
      <Stack>
        <Title>{t('My notes')}</Title>
        <SearchBox query={q} onSearch={(words) => filters.set({ q: words })} />
        <Loaded query={query} what={t('your notes')} skeleton={SKELETON}>
          {render}
        </Loaded>
        <ShowMore query={query} />
      </Stack>
    </Page>
  );
}
