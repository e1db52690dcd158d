import { Anchor, Group, Paper, Text } from '@mantine/core';
import { IconFlag } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { ReportedComment } from '#shared/community/comments/api';
import { REPORT_REASONS } from '#shared/community/comments/rules';
import { pluralize } from '#shared/pluralize';
import { formatDateTime } from '@/lib/format';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { FormButton } from '@/ui/staff/forms/form-button';
import { PagedList } from '@/ui/staff/paged-list';
import { Tag } from '@/ui/tag';
import { useReports } from './queries';

const EMPTY = {
  icon: IconFlag,
  title: 'Nothing is reported',
  text: 'Comments that students report wait here for you.',
};

function Report({ comment }: { comment: ReportedComment }) {
  const { id, lectureId, lecture, author, authorId, text, createdAt, reports, reasons, replyCount } = comment;
  const decide = (verdict: 'keep' | 'remove') => () =>
    saveAndRefetch(staffApi.commentsStaff.moderate({ lectureId, id, verdict }));
  return (
    <Paper component="article" aria-label={`${author.name}'s comment`} withBorder p="sm">
      <Group gap={6}>
        <Tag tone="red">{pluralize(reports, 'report')}</Tag>
        <Text size="sm" c="dimmed">
          {reasons.map((reason) => REPORT_REASONS[reason]).join(', ')}
        </Text>
      </Group>
      <Text my="xs" dir="auto" style={{ whiteSpace: 'pre-wrap' }}>
        {text}
      </Text>
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed">
          {authorId ? (
            <Anchor component={Link} to={`?person=${authorId}`} underline="always" inherit>
              {author.name}
            </Anchor>
          ) : (
            author.name
          )}
          , {formatDateTime(createdAt)}
          {lecture && (
            <>
              , on{' '}
              <Anchor component={Link} to={`${lecture.path}?comment=${id}`} underline="always" inherit>
                {lecture.name}
              </Anchor>
            </>
          )}
        </Text>
        <Group gap="xs">
          <FormButton
            label="Keep"
            text="The comment stays, and its reports are forgotten."
            fields={[]}
            submit="Confirm"
            save={decide('keep')}
          />
          <FormButton
            label="Remove"
            text={`The comment is deleted for good${replyCount ? `, with ${pluralize(replyCount, 'reply', 'replies')}` : ''}.`}
            fields={[]}
            submit="Confirm"
            save={decide('remove')}
          />
        </Group>
      </Group>
    </Paper>
  );
}

export function Reports() {
  const query = useReports();
  return (
    <PagedList query={query} what="the reports" empty={EMPTY}>
      {(comments) => comments.map((comment) => <Report key={comment.id} comment={comment} />)}
    </PagedList>
  );
}
