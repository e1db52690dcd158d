import { Button, Group } from '@mantine/core';
import { IconListCheck, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { LIBRARY_PATH } from '@/features/content/catalog/studio-paths';
import { useFilters } from '@/lib/use-filters';
import { Message } from '@/ui/message';
import { ChooseFiles } from '../choose-files';
import { ImportDialog } from './import-dialog';

export function AddQuestions({ bankId }: { bankId: string }) {
  const filters = useFilters();
  const [files, setFiles] = useState<File[]>();
  return (
    <Group gap="xs">
      <Button component={Link} to={`${LIBRARY_PATH}?for=${bankId}`} variant="default" px="sm">
        From the library
      </Button>
      <ChooseFiles kinds={['questions', 'picture']} onPickSeveral={setFiles}>
        Import
      </ChooseFiles>
      <Button
        leftSection={<IconPlus size={18} aria-hidden />}
        onClick={() => filters.set({ question: 'new' })}
      >
        Add a question
      </Button>
      {files && <ImportDialog bankId={bankId} files={files} onClose={() => setFiles(undefined)} />}
    </Group>
  );
}

export function NoQuestions() {
  return (
    <Message
      icon={IconListCheck}
      tone="teal"
      level={3}
      title="No questions yet"
      text="Write them here, take them from the library, or import a Word file, a spreadsheet, a typed paper, or an export from Moodle. Choose any pictures that it names together with it."
    />
  );
}
