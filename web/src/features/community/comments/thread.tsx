import { Button, Skeleton, Stack } from '@mantine/core';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { useState } from 'react';
import type { Comment } from '#shared/community/comments/api';
import type { OutlineItem } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import { Loaded } from '@/ui/loaded';
import { ShowMore } from '@/ui/show-more';
import { CommentCard } from './comment-card';
import { useLinkedComment, useReplies } from './queries';

interface RepliesProps {
  lecture: OutlineItem;
  threadId: string;
  /** The reply that the reader has just posted, or was linked to. */
  soughtId?: string;
  onReplied: (id: string) => void;
}

/** A new reply is the last, which in a long thread is pages away. */
function TargetReply({ lecture, soughtId, onReplied }: RepliesProps & { soughtId: string }) {
  const { data, isError } = useLinkedComment(lecture.id, soughtId);
  return data && !isError && <CommentCard lecture={lecture} comment={data} onReplied={onReplied} />;
}

function Replies(props: RepliesProps) {
  const { lecture, threadId, soughtId, onReplied } = props;
  const query = useReplies(lecture.id, threadId);
  return (
    <Stack gap={4} mt="xs">
      <Loaded query={query} what={t('the replies')} skeleton={<Skeleton h={72} />}>
        {(replies) =>
          replies.map((reply) => (
            <CommentCard key={reply.id} lecture={lecture} comment={reply} onReplied={onReplied} />
          ))
        }
      </Loaded>
      <ShowMore query={query} label={t('Show more replies')} />
      {soughtId && query.hasNextPage && !query.data?.some(({ id }) => id === soughtId) && (
        <TargetReply {...props} soughtId={soughtId} />
      )}
    </Stack>
  );
}

export function Thread({
  lecture,
  comment,
  linkedId,
}: {
  lecture: OutlineItem;
  comment: Comment;
  linkedId?: string;
}) {
  const [isOpen, setOpen] = useState(!!linkedId);
  const [soughtId, setSoughtId] = useState(linkedId === comment.id ? undefined : linkedId);
  const { id, replyCount = 0 } = comment;
  const Chevron = isOpen ? IconChevronUp : IconChevronDown;

  function show(replyId: string) {
    setSoughtId(replyId);
    setOpen(true);
  }

  const toggle = replyCount > 0 && (
    <Button
      variant="subtle"
      px={8}
      aria-expanded={isOpen}
      rightSection={<Chevron size={16} aria-hidden />}
      onClick={() => setOpen(!isOpen)}
    >
      {t('{count, plural, one {# reply} other {# replies}}', { count: replyCount })}
    </Button>
  );
  return (
    <CommentCard lecture={lecture} comment={comment} onReplied={show} action={toggle}>
      {isOpen && replyCount > 0 && (
        <Replies lecture={lecture} threadId={id} soughtId={soughtId} onReplied={show} />
      )}
    </CommentCard>
  );
}
