import { Button, Group, NativeSelect, Skeleton, Stack, Text } from '@mantine/core';
import { IconListCheck, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { formatCount, formatQuantity } from '@/lib/format';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { ShowMore } from '@/ui/show-more';
import { ChooseFiles } from '../choose-files';
import { AddToQuizDialog } from './add-to-quiz';
import { BulkEditDialog, DeleteDialog } from './bulk-dialogs';
import { Destination, useDestinationName } from './destination';
import { FilterBar, useLibraryFilter } from './filter-bar';
import { LibraryDrawer } from './library-drawer';
import { ImportRun, UploadDialog } from './library-import';
import { LibraryTable } from './library-table';
import { useLibraryQuestions } from './queries';
import type { Selection } from './selection';

const ORDERS = [
  { value: '', label: 'Oldest first' },
  { value: 'newest', label: 'Newest first' },
];

const ACTIONS = [
  { label: 'Change labels', Dialog: BulkEditDialog },
  { label: 'Delete', Dialog: DeleteDialog },
];

function Actions({ selection, onDone }: { selection: Selection; onDone: () => void }) {
  // The selection is held as it was, because the action changes what passes the filter.
  const [open, setOpen] = useState<(typeof ACTIONS)[number] & { selection: Selection }>();
  const adding = { label: `Add to ${useDestinationName()}`, Dialog: AddToQuizDialog };
  return (
    <Group gap={6}>
      {[adding, ...ACTIONS].map((action) => (
        <Button
          key={action.label}
          variant="default"
          px="xs"
          disabled={selection.count === 0}
          onClick={() => setOpen({ ...action, selection })}
        >
          {action.label}
        </Button>
      ))}
      {open && <open.Dialog selection={open.selection} onDone={onDone} onClose={() => setOpen(undefined)} />}
    </Group>
  );
}

function Results() {
  const filters = useFilters();
  const filter = useLibraryFilter();
  const query = useLibraryQuestions(filter, filters.get('order') === 'newest' ? 'newest' : 'oldest');
  // Ticks belong to the filter that they were made under.
  const [ticks, setTicks] = useState({ under: '', ids: new Set<string>() });
  const under = JSON.stringify(filter);
  const ticked = ticks.under === under ? ticks.ids : new Set<string>();
  const tick = (ids: Set<string>) => setTicks({ under, ids });
  return (
    <Loaded query={query} what="the questions" skeleton={<Skeleton h={360} />}>
      {({ pages }) => {
        const total = pages[0]?.total ?? 0;
        if (total === 0 && under === '{}' && !query.isPlaceholderData) {
          const text =
            'Import past papers from a spreadsheet, a Word file or Moodle, or write a question. Those of your quizzes appear here too.';
          return <Message icon={IconListCheck} tone="teal" title="The library is empty" text={text} />;
        }
        const count = query.isPlaceholderData ? 0 : ticked.size || total;
        return (
          <>
            <Group justify="space-between" gap="xs">
              <Group gap="xs">
                <Text component="output" fw={600}>
                  {ticked.size > 0 && `${formatCount(ticked.size)} selected of `}
                  {formatQuantity(total, 'question', 'questions')}
                </Text>
                <NativeSelect
                  aria-label="Order"
                  data={ORDERS}
                  value={filters.get('order')}
                  onChange={({ currentTarget }) => filters.set({ order: currentTarget.value })}
                />
              </Group>
              <Actions selection={{ filter, ticked: [...ticked], count }} onDone={() => tick(new Set())} />
            </Group>
            {total === 0 ? (
              <Message
                icon={IconListCheck}
                tone="primary"
                title="No question matches"
                text="Try fewer words, or clear a filter."
              />
            ) : (
              <LibraryTable
                pages={pages.map(({ questions }) => questions)}
                selected={ticked}
                onSelect={tick}
              />
            )}
            <ShowMore query={query} />
          </>
        );
      }}
    </Loaded>
  );
}

export function LibraryPage() {
  const filters = useFilters();
  const [files, setFiles] = useState<File[]>();
  const batch = filters.get('import');
  const opened = filters.get('question');
  if (batch) return <ImportRun key={batch} batch={batch} />;
  return (
    <Stack gap="sm">
      <Destination />
      <FilterBar>
        <Group gap="xs">
          <ChooseFiles kinds={['questions', 'picture']} onPickSeveral={setFiles}>
            Import
          </ChooseFiles>
          <Button
            leftSection={<IconPlus size={18} aria-hidden />}
            onClick={() => filters.set({ question: 'new' })}
          >
            Add a question
          </Button>
        </Group>
      </FilterBar>
      <Results />
      {opened && <LibraryDrawer key={opened} id={opened} onClose={() => filters.set({ question: '' })} />}
      {files && <UploadDialog files={files} onClose={() => setFiles(undefined)} />}
    </Stack>
  );
}
