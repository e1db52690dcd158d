import { Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { threadOf } from '#shared/community/comments/rules';
import type { OutlineItem } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { isUnknownId } from '@/lib/api-error';
import { Loaded } from '@/ui/loaded';
import { ShowMore } from '@/ui/show-more';
import { Composer } from './composer';
import { useComments, useLinkedComment } from './queries';
import { Thread } from './thread';

/** Later than the scroll to the top that follows a navigation. */
const SCROLL_DELAY_MS = 500;

function scrollHere(element: HTMLElement | null) {
  const timer = setTimeout(() => element?.scrollIntoView({ block: 'center' }), SCROLL_DELAY_MS);
  return () => clearTimeout(timer);
}

/** The thread that a notification leads to, which may be far down the list. */
function LinkedThread({ lecture, id }: { lecture: OutlineItem; id: string }) {
  const query = useLinkedComment(lecture.id, threadOf(id));
  return (
    <Paper ref={scrollHere} withBorder radius="lg" p="sm">
      {isUnknownId(query.error) ? (
        <Text c="dimmed">{t('That comment has been removed.')}</Text>
      ) : (
        <Loaded query={query} what={t('that comment')} skeleton={<Skeleton h={96} />}>
          {(comment) => <Thread lecture={lecture} comment={comment} linkedId={id} />}
        </Loaded>
      )}
    </Paper>
  );
}

function LectureComments({ lecture }: { lecture: OutlineItem }) {
  const query = useComments(lecture.id);
  const linkedId = useSearchParams()[0].get('comment');
  const { refetch } = query;

  // A notification may lead to the lecture that is already open, and its reader expects what is new.
  useEffect(() => {
    if (linkedId) void refetch({ cancelRefetch: false });
  }, [linkedId, refetch]);

  return (
    <Stack component="section" aria-label={t('Comments')} gap="sm">
      <Title order={2}>{t('Comments')}</Title>
      <Composer lectureId={lecture.id} />
      {linkedId && <LinkedThread key={linkedId} lecture={lecture} id={linkedId} />}
      <Loaded
        query={query}
        what={t('the comments')}
        skeleton={[1, 2].map((row) => (
          <Skeleton key={row} h={88} />
        ))}
      >
        {(comments) =>
          comments.length === 0 ? (
            <Text c="dimmed">
              {t('No comments yet. Ask a question, and write a time such as 1:05 to point at that moment.')}
            </Text>
          ) : (
            comments.map(
              (comment) =>
                comment.id !== threadOf(linkedId ?? '') && (
                  <Thread key={comment.id} lecture={lecture} comment={comment} />
                ),
            )
          )
        }
      </Loaded>
      <ShowMore query={query} label={t('Load more comments')} />
    </Stack>
  );
}

/** A lecture in a draft preview has no comments. */
export default function Comments({ lecture }: { lecture: OutlineItem }) {
  return usePreviewing(lecture.id) ? null : <LectureComments lecture={lecture} />;
}
