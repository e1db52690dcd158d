import { Button, Group, NativeSelect, SimpleGrid } from '@mantine/core';
import { IconFilter } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { QUESTION_KINDS } from '#shared/assessment/grading/marking';
import type { LibraryFilter } from '#shared/assessment/library/fields';
import { KIND_NAMES } from '@/features/assessment/questions/kind-names';
import { useFilters } from '@/lib/use-filters';
import { labelsToChoices } from '@/ui/staff/choices';
import { SearchFilter } from '@/ui/staff/search-filter';
import { LABEL_NAMES, valuesOf } from './labels';
import { useLibraryLabels } from './queries';

const SHOWN: Record<NonNullable<LibraryFilter['show']>, string> = {
  'suspect-key': 'Key may be wrong',
  'exam-only': 'Exam-only',
  'not-exam-only': 'Not exam-only',
  used: 'Used in a course',
  unused: 'Unused',
  'no-topic': 'Without a topic',
};

const NARROWING = [
  'subject',
  'topic',
  'fromYear',
  'toYear',
  'difficulty',
  'source',
  'tag',
  'kind',
  'show',
] as const;

/** The filter that the URL holds. */
export function useLibraryFilter(): LibraryFilter {
  const { get, oneOf } = useFilters();
  const text = (name: string) => get(name).slice(0, 200) || undefined;
  const year = (name: string) => (/^(19|20)\d\d$/.test(get(name)) ? Number(get(name)) : undefined);
  return {
    ...Object.fromEntries(['q', ...Object.keys(LABEL_NAMES)].map((name) => [name, text(name)])),
    fromYear: year('fromYear'),
    toYear: year('toYear'),
    kind: oneOf('kind', QUESTION_KINDS),
    show: oneOf('show', Object.keys(SHOWN) as (keyof typeof SHOWN)[]),
  };
}

function Choice({
  name,
  label,
  values,
}: {
  name: string;
  label: string;
  values: { value: string; label: string }[];
}) {
  const filters = useFilters();
  const chosen = filters.get(name);
  // A filter that no question has any more must still be there to clear.
  const stale =
    chosen && !values.some(({ value }) => value === chosen) ? [{ value: chosen, label: chosen }] : [];
  if (values.length + stale.length === 0) return null;
  return (
    <NativeSelect
      label={label}
      data={[{ value: '', label: 'Any' }, ...stale, ...values]}
      value={chosen}
      onChange={({ currentTarget }) =>
        filters.set({ [name]: currentTarget.value, ...(name === 'subject' && { topic: '' }) })
      }
    />
  );
}

/** The search box and the filters, with `children` at the end of the first row. */
export function FilterBar({ children }: { children: ReactNode }) {
  const filters = useFilters();
  const labels = useLibraryLabels().data;
  const activeCount = NARROWING.filter((name) => filters.get(name)).length;
  const [isOpen, setOpen] = useState(() => activeCount > 0 && matchMedia('(min-width: 48em)').matches);
  const asValues = (names: string[] = []) => names.map((name) => ({ value: name, label: name }));
  const years = asValues(labels?.years.map(({ name }) => name));
  const choiceOf = (field: keyof typeof LABEL_NAMES) => (
    <Choice
      name={field}
      label={LABEL_NAMES[field]}
      values={asValues(valuesOf(labels, field, filters.get('subject')))}
    />
  );
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Group gap="xs" flex="1 1 auto">
          <SearchFilter label="Search questions" />
          <Button
            variant="default"
            px="sm"
            aria-expanded={isOpen}
            leftSection={<IconFilter size={18} aria-hidden />}
            onClick={() => setOpen(!isOpen)}
          >
            Filters{activeCount > 0 && ` (${activeCount})`}
          </Button>
          {activeCount > 0 && (
            <Button
              variant="subtle"
              px="sm"
              onClick={() => filters.set(Object.fromEntries(NARROWING.map((name) => [name, ''])))}
            >
              Clear
            </Button>
          )}
        </Group>
        {children}
      </Group>
      {isOpen && (
        <SimpleGrid component="section" aria-label="Filters" cols={{ base: 2, sm: 3, lg: 6 }} spacing="xs">
          {choiceOf('subject')}
          {choiceOf('topic')}
          <Choice name="fromYear" label="From the year" values={years} />
          <Choice name="toYear" label="Up to the year" values={years} />
          {choiceOf('difficulty')}
          {choiceOf('source')}
          {choiceOf('tag')}
          <Choice name="kind" label="Kind" values={labelsToChoices(KIND_NAMES)} />
          <Choice name="show" label="State" values={labelsToChoices(SHOWN)} />
        </SimpleGrid>
      )}
    </>
  );
}
