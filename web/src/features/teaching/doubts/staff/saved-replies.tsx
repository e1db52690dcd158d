import { ActionIcon, Button, Group, Skeleton, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconBookmark, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { Excerpt } from '@/features/assessment/questions/rich-text';
import { staffApi } from '@/lib/staff-api';
import { Dialog } from '@/ui/dialog';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { useDoubtsChange } from '../queries';
import { useSavedReplies } from './queries';
import classes from '../doubts.module.css';

interface Props {
  /** What is in the answer's box. */
  written: string;
  onChoose: (text: string) => void;
}

function Replies({ written, onChoose }: Props) {
  const query = useSavedReplies();
  const save = useDoubtsChange(() =>
    staffApi.doubtsStaff.saveReply({ id: crypto.randomUUID(), text: written }),
  );
  const remove = useDoubtsChange((id: string) => staffApi.doubtsStaff.deleteSavedReply({ id }));
  return (
    <Loaded query={query} what="your saved replies" skeleton={<Skeleton h={120} />}>
      {({ replies }) => (
        <Stack gap="xs">
          {replies.length === 0 && (
            <Text c="dimmed">
              You have none yet. Write an answer that you will need again, and save it here.
            </Text>
          )}
          {replies.map(({ id, text }, at) => (
            <Group key={id} gap={4} wrap="nowrap">
              <UnstyledButton className={classes.row} flex={1} onClick={() => onChoose(text)}>
                <Excerpt text={text} />
              </UnstyledButton>
              <ActionIcon aria-label={`Delete saved reply ${at + 1}`} onClick={() => remove.mutate(id)}>
                <IconTrash size={18} aria-hidden />
              </ActionIcon>
            </Group>
          ))}
          <FormError error={save.error ?? remove.error} />
          {written && !replies.some(({ text }) => text === written) && (
            <Button variant="default" loading={save.isPending} onClick={() => save.mutate()}>
              Save what I have written
            </Button>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

export function SavedReplies({ written, onChoose }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="default"
        px="xs"
        leftSection={<IconBookmark size={18} aria-hidden />}
        onClick={() => setOpen(true)}
      >
        Saved replies
      </Button>
      {isOpen && (
        <Dialog title="Saved replies" size="32rem" onClose={() => setOpen(false)}>
          <Replies
            written={written}
            onChoose={(text) => {
              onChoose(text);
              setOpen(false);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
