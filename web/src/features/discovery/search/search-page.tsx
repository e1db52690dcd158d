import { Button, Group, Highlight, NativeSelect, Stack, Text, Title } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { COURSE_ID } from '#shared/content/catalog/ids';
import type { SearchResult } from '#shared/discovery/search/api';
import { MAX_QUERY_LENGTH, SEARCH_KINDS, type SearchKind } from '#shared/discovery/search/rules';
import { msg, t } from '#shared/text/messages';
import { readLanguage } from '#shared/text/read-language';
import { KIND_NAMES } from '@/features/learning/items/item-row';
import { useCatalog, useCourseLanguages } from '@/lib/catalog';
import { formatClockTime } from '@/lib/format';
import { translateLabels } from '@/lib/format';
import { useNavigationState } from '@/lib/navigation';
import { useFilters } from '@/lib/use-filters';
import { LanguageButtons } from '@/ui/language-buttons';
import { Loaded } from '@/ui/loaded';
import { MediaRow, MediaRowSkeletons } from '@/ui/media-row';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { ShowMore } from '@/ui/show-more';
import { useSearch } from './queries';
import SearchBox from './search-box';

const KINDS = [
  { value: '', label: msg('Everything') },
  { value: 'course', label: msg('Courses') },
  { value: 'lecture', label: msg('Lectures') },
  { value: 'notes', label: msg('Notes') },
  { value: 'slides', label: msg('Slides') },
  { value: 'quiz', label: msg('Quizzes') },
];

function Result({ result }: { result: SearchResult }) {
  const { kind, courseName, moment, isSpoken } = result;
  return (
    <MediaRow
      {...result}
      caption={kind === 'course' ? t('Course') : `${t(KIND_NAMES[kind])} · ${courseName}`}
    >
      {isSpoken && !moment && (
        <Text size="sm" mt={2}>
          {t('Your words are spoken in this lecture.')}
        </Text>
      )}
      {moment && (
        <Text size="sm" mt={2}>
          <Text span inherit fw={600} c="var(--mantine-color-anchor)">
            {formatClockTime(moment.seconds)}
          </Text>{' '}
          <Highlight span inherit highlight={moment.words}>
            {moment.text}
          </Highlight>
        </Text>
      )}
    </MediaRow>
  );
}

function Results({
  onClear,
  ...input
}: {
  q: string;
  kind?: SearchKind;
  courseId?: string;
  language?: string;
  onClear: () => void;
}) {
  const query = useSearch(input);
  return (
    <>
      <Loaded query={query} what={t('the results')} skeleton={<MediaRowSkeletons />}>
        {({ results, total }) =>
          total === 0 ? (
            <Message
              icon={IconSearch}
              tone="teal"
              title={t('Nothing found')}
              text={t('Try fewer words, or other ones.')}
            >
              {(input.kind ?? input.courseId ?? input.language) && (
                <Button onClick={onClear}>{t('Search everything')}</Button>
              )}
            </Message>
          ) : (
            <Stack component="section" aria-label={t('Results')} gap={4}>
              <Text component="output" size="sm" c="dimmed">
                {t('{count, plural, one {# result} other {# results}}', { count: total })}
              </Text>
              {results.map((result) => (
                <Result key={result.id} result={result} />
              ))}
            </Stack>
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </>
  );
}

export default function SearchPage() {
  const filters = useFilters();
  const { query: passed = '' } = useNavigationState<{ query: string }>();
  const q = (filters.get('q') || passed).trim().slice(0, MAX_QUERY_LENGTH);
  const kind = filters.oneOf('kind', SEARCH_KINDS);
  const courseId = COURSE_ID.exec(filters.get('course'))?.[0];
  const languages = useCourseLanguages();
  const language = readLanguage(filters.get('language'));
  const streams = useCatalog().data?.streams ?? [];
  const hasTests = streams.some((stream) => stream.courses.some(({ testCount }) => testCount));
  const courses = streams.map(({ name, courses: own }) => ({
    group: name,
    items: own.map(({ id, name: label }) => ({ value: id, label })),
  }));

  return (
    <Page title={q ? `${q} | ${t('Search')}` : t('Search')} width="medium">
      <meta name="robots" content="noindex" />
      <Stack gap="sm">
        <Title>{t('Search')}</Title>
        <SearchBox key={q} initial={q} />
        {q ? (
          <>
            <Group gap="xs" grow maw="32rem">
              <NativeSelect
                aria-label={t('Kind')}
                data={translateLabels(hasTests ? [...KINDS, { value: 'test', label: msg('Tests') }] : KINDS)}
                value={kind ?? ''}
                onChange={(event) => filters.set({ q, kind: event.currentTarget.value })}
              />
              <NativeSelect
                aria-label={t('Course')}
                data={[{ value: '', label: t('All courses') }, ...courses]}
                value={courseId ?? ''}
                onChange={(event) => filters.set({ q, course: event.currentTarget.value })}
              />
            </Group>
            {languages.length > 0 && (
              <LanguageButtons
                label={t('Course language')}
                choices={[{ value: '', name: t('All languages') }, ...languages.map((value) => ({ value }))]}
                chosen={language ?? ''}
                onChoose={(value) => filters.set({ q, language: value })}
              />
            )}
            <Results
              q={q}
              kind={kind}
              courseId={courseId}
              language={language}
              onClear={() => filters.set({ kind: '', course: '', language: '' })}
            />
          </>
        ) : (
          <Message
            icon={IconSearch}
            tone="teal"
            title={t('What would you like to learn?')}
            text={t('Search by a topic, or by words that you remember from a lecture.')}
          />
        )}
      </Stack>
    </Page>
  );
}
