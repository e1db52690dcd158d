import { Button, NativeSelect, Skeleton, Stack } from '@mantine/core';
import { IconMessages } from '@tabler/icons-react';
import { useState } from 'react';
import { staffApi } from '@/lib/staff-api';
import { useFilters } from '@/lib/use-filters';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { toChoices } from '@/ui/staff/choices';
import { PagedList } from '@/ui/staff/paged-list';
import { AnswerList } from '../answer-list';
import { useDoubtsOffer } from '../offer';
import { useDoubtsChange } from '../queries';
import { usePublished, useTaughtCourses } from './queries';

const EMPTY = {
  icon: IconMessages,
  title: 'Nothing is published here',
  text: 'Open an answered doubt and choose Publish, and other students will find it before they ask.',
};

export function UnpublishButton(answer: { courseId: string; id: string }) {
  const [isAsking, setAsking] = useState(false);
  const unpublish = useDoubtsChange(() => staffApi.doubtsStaff.unpublish(answer));
  return (
    <>
      <Button variant="default" onClick={() => setAsking(true)}>
        Unpublish
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Unpublish this answer?"
          text="Other students will no longer see it. The student who asked keeps their own copy."
          yes="Unpublish"
          onConfirm={() => unpublish.mutateAsync()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function Published({ courseId }: { courseId: string }) {
  return (
    <PagedList query={usePublished(courseId)} what="the published answers" empty={EMPTY}>
      {(answers) => (
        <AnswerList
          answers={answers}
          actionOf={({ id }) => <UnpublishButton courseId={courseId} id={id} />}
        />
      )}
    </PagedList>
  );
}

export function PublishedTab() {
  const filters = useFilters();
  const answered = useDoubtsOffer()?.answered;
  return (
    <Loaded query={useTaughtCourses()} what="your courses" skeleton={<Skeleton h={200} />}>
      {({ courses }) => {
        const ids = courses.map(({ id }) => id);
        const courseId = filters.oneOf('course', ids) ?? ids.find((id) => answered?.includes(id)) ?? ids[0];
        if (!courseId) return <Message tone="teal" {...EMPTY} />;
        return (
          <Stack maw="48rem">
            <NativeSelect
              label="Course"
              data={toChoices(courses)}
              value={courseId}
              onChange={({ currentTarget }) => filters.set({ course: currentTarget.value })}
            />
            <Published courseId={courseId} />
          </Stack>
        );
      }}
    </Loaded>
  );
}
