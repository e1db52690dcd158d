import { ActionIcon, Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { IconFlag, IconPencil, IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Comment } from '#shared/community/comments/api';
import { splitAtTimestamps } from '#shared/community/comments/rules';
import type { OutlineItem } from '#shared/content/catalog/api';
import { lectureEndSeconds } from '#shared/learning/items/lecture-span';
import { msg, t } from '#shared/text/messages';
import { requestSeek } from '@/features/learning/items/playhead';
import { ConvertButton } from '@/features/teaching/doubts/convert-button';
import { formatDateTime, timeAgo } from '@/lib/format';
import { useMe, useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { FuelBadge } from '@/ui/fuel-badge';
import { Portrait } from '@/ui/portrait';
import { Composer, LOGIN_TO_COMMENT } from './composer';
import { Editor } from './editor';
import { useDelete, useRemoveAsAdmin } from './queries';
import { ReportDialog } from './report-dialog';

interface Props {
  lecture: OutlineItem;
  comment: Comment;
  onReplied: (id: string) => void;
  /** Beside the Reply button. */
  action?: ReactNode;
  children?: ReactNode;
}

function CommentText({ lecture, comment: { text, replyTo } }: Pick<Props, 'lecture' | 'comment'>) {
  return (
    <Text size="sm" dir="auto" style={{ whiteSpace: 'pre-wrap', overflow: 'hidden' }}>
      {replyTo && <strong>@{replyTo} </strong>}
      {splitAtTimestamps(text, lectureEndSeconds(lecture)).map(({ text: part, seconds }, place) =>
        seconds === undefined ? (
          part
        ) : (
          <Anchor
            key={place}
            component="button"
            inherit
            fw={600}
            aria-label={t('Play from {time}', { time: part })}
            onClick={() => requestSeek(seconds)}
          >
            {part}
          </Anchor>
        ),
      )}
    </Text>
  );
}

export function CommentCard({ lecture, comment, onReplied, action, children }: Props) {
  const { id, author, createdAt, editedAt, isMine, replyCount } = comment;
  const [open, setOpen] = useState<'reply' | 'edit' | 'delete' | 'report'>();
  const [removeOwn, removeAsAdmin] = [useDelete(lecture.id), useRemoveAsAdmin(lecture.id)];
  const me = useMe().data;
  const mayDelete = isMine || (!!me?.roles.includes('admin') && !me.needsCode);
  const signedIn = !!useUserId();
  const { suggest } = useAuthPrompt();
  const noun = replyCount === undefined ? msg('reply') : msg('comment');
  const close = () => setOpen(undefined);

  return (
    <Group component="article" aria-label={`${author.name}'s ${noun}`} align="start" wrap="nowrap" gap="sm">
      <Portrait name={author.name} photo={author.picture} size={noun === 'reply' ? 28 : 36} />
      <Stack gap={2} flex={1} miw={0}>
        <Group gap="0 6px">
          <Text size="sm" fw={600} miw={0}>
            {author.name}
          </Text>
          {author.badge && <FuelBadge number={author.badge} size={20} />}
          <Text size="xs" c="dimmed" title={formatDateTime(createdAt)}>
            {timeAgo(createdAt)}
            {editedAt && ` ${t('(edited)')}`}
          </Text>
        </Group>
        {open === 'edit' ? (
          <Editor lectureId={lecture.id} comment={comment} onClose={close} />
        ) : (
          <CommentText lecture={lecture} comment={comment} />
        )}
        <Group gap={0} ml={-8} wrap="nowrap">
          <Button
            variant="subtle"
            color="gray"
            px={8}
            aria-expanded={open === 'reply'}
            onClick={() => (signedIn ? setOpen(open ? undefined : 'reply') : suggest(LOGIN_TO_COMMENT))}
          >
            {t('Reply')}
          </Button>
          {action}
          {!isMine && <ConvertButton lectureId={lecture.id} commentId={id} />}
          {isMine && (
            <ActionIcon ml="auto" aria-label={t('Edit')} onClick={() => setOpen('edit')}>
              <IconPencil size={18} />
            </ActionIcon>
          )}
          <ActionIcon
            ml={isMine ? undefined : 'auto'}
            aria-label={mayDelete ? t('Delete') : t('Report')}
            onClick={() =>
              signedIn ? setOpen(mayDelete ? 'delete' : 'report') : suggest(t('Login to report a comment.'))
            }
          >
            {mayDelete ? <IconTrash size={18} /> : <IconFlag size={18} />}
          </ActionIcon>
        </Group>
        {open === 'reply' && (
          <Composer
            lectureId={lecture.id}
            replyTo={{ id, name: author.name }}
            onPosted={(replyId) => {
              close();
              onReplied(replyId);
            }}
          />
        )}
        {children}
      </Stack>
      {open === 'delete' && (
        <ConfirmDialog
          title={t('Are you sure?')}
          text={[
            isMine
              ? t('Your {noun} will be removed.', { noun: t(noun) })
              : t("{name}'s {noun} will be removed, and its text kept in the audit log.", {
                  name: author.name,
                  noun: t(noun),
                }),
            noun === 'comment' &&
              t(
                '{count, plural, =0 {So will any replies to it.} one {So will its # reply.} other {So will its # replies.}}',
                { count: replyCount ?? 0 },
              ),
          ]
            .filter(Boolean)
            .join(' ')}
          yes={t('Delete')}
          onConfirm={() => (isMine ? removeOwn : removeAsAdmin)(id)}
          onClose={close}
        />
      )}
      {open === 'report' && <ReportDialog lectureId={lecture.id} id={id} onClose={close} />}
    </Group>
  );
}
