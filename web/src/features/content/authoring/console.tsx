import { Skeleton } from '@mantine/core';
import { lazy, useEffect } from 'react';
import { useParams } from 'react-router-dom';
import { COURSE_ID, TEST_ID } from '#shared/content/catalog/ids';
import { endPreview } from '@/features/content/catalog/previewing';
import { hasCode } from '@/lib/api-error';
import { Loaded } from '@/ui/loaded';
import { NotFound } from '@/ui/not-found';
import { CoursePage } from './course/course-page';
import { StreamsPage } from './courses/streams-page';
import { useStudioCourse } from './queries';

const BankPage = lazy(() => import('./banks/bank-page'));
const TestPage = lazy(() => import('./tests/test-page'));

function OneCourse({ id, bankId }: { id: string; bankId?: string }) {
  const query = useStudioCourse(id);
  if (hasCode(query.error, 'not_found')) return <NotFound />;
  return (
    <Loaded query={query} what="the course" skeleton={<Skeleton h={360} />}>
      {(course) => {
        if (!bankId) return <CoursePage course={course} />;
        return TEST_ID.test(bankId) ? (
          <TestPage key={bankId} course={course} id={bankId} />
        ) : (
          <BankPage course={course} bankId={bankId} />
        );
      }}
    </Loaded>
  );
}

export default function CoursesConsole() {
  const [id, , bankId] = (useParams()['*'] ?? '').split('/');
  useEffect(endPreview, []);
  if (!id) return <StreamsPage />;
  return COURSE_ID.test(id) ? <OneCourse key={id} id={id} bankId={bankId} /> : <NotFound />;
}
