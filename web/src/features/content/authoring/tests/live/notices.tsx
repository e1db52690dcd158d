import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { MAX_NOTICE_LENGTH } from '#shared/assessment/tests/limits';
import type { TestProgress } from '#shared/assessment/tests/staff-api';
import { formatDateTime } from '@/lib/format';
import { staffApi } from '@/lib/staff-api';
import { FormError } from '@/ui/form-error';
import { Panel } from '@/ui/staff/panel';
import { withStudioRefetch } from '../../queries';

/** The id changes with the text, so that sending again after a lost reply posts it once. */
const draftOf = (text: string) => ({ text, noticeId: crypto.randomUUID() });

export function Notices({ progress: { id, notices } }: { progress: TestProgress }) {
  const [draft, setDraft] = useState(() => draftOf(''));
  const post = useMutation({
    mutationFn: (sent: typeof draft) => withStudioRefetch(staffApi.testsStaff.postNotice({ id, ...sent })),
    onSuccess: (_, sent) => setDraft((latest) => (latest === sent ? draftOf('') : latest)),
  });
  const remove = useMutation({
    mutationFn: (noticeId: string) => withStudioRefetch(staffApi.testsStaff.removeNotice({ id, noticeId })),
  });
  return (
    <Panel
      title="Notices"
      note="Those who are writing see a notice within a minute, and so does anyone who starts later."
    >
      {notices.map((notice) => (
        <Group key={notice.id} justify="space-between" wrap="nowrap" gap="xs">
          <div className="breakable">
            <Text size="sm" style={{ whiteSpace: 'pre-wrap' }}>
              {notice.text}
            </Text>
            <Text size="xs" c="dimmed">
              {formatDateTime(notice.at)}
            </Text>
          </div>
          <Button
            variant="default"
            px="sm"
            flex="none"
            loading={remove.isPending && remove.variables === notice.id}
            onClick={() => remove.mutate(notice.id)}
          >
            Take down
          </Button>
        </Group>
      ))}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          post.mutate(draft);
        }}
      >
        <Stack gap="sm">
          <Textarea
            label="New notice"
            rows={2}
            maxLength={MAX_NOTICE_LENGTH}
            value={draft.text}
            onChange={({ currentTarget }) => setDraft(draftOf(currentTarget.value))}
          />
          <FormError error={post.error ?? remove.error} />
          <Button type="submit" w="fit-content" disabled={!draft.text.trim()} loading={post.isPending}>
            Post
          </Button>
        </Stack>
      </form>
    </Panel>
  );
}
