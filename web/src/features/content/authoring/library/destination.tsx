import { Alert, Anchor } from '@mantine/core';
import { Link } from 'react-router-dom';
import { COURSE_ID, parseId, QUIZ_ID, TEST_ID } from '#shared/content/catalog/ids';
import { bankPath } from '@/features/content/catalog/studio-paths';
import { useFilters } from '@/lib/use-filters';
import { itemsOf, useStreams, useStudioCourse } from '../queries';

/** The quiz, test or certification that the author came from to choose questions for it. */
export function useTargetBank() {
  const bankId = useFilters().get('for');
  return [QUIZ_ID, TEST_ID, COURSE_ID].some((form) => form.test(bankId)) ? bankId : undefined;
}

/** Tests are mentioned only in an academy that has one. */
export function useDestinationName() {
  const courses = useStreams().data?.streams.flatMap((stream) => stream.courses);
  return courses?.some(({ testCount }) => testCount) ? 'a quiz or test' : 'a quiz';
}

function DestinationNote({ bankId }: { bankId: string }) {
  const course = useStudioCourse(parseId(bankId).courseId).data;
  const destination = useDestinationName();
  if (!course) return null;
  const item = itemsOf(course).find(({ id }) => id === bankId);
  return (
    <Alert color="gray" py="xs">
      Filter or tick questions, and then choose "Add to {destination}". They go to{' '}
      <Anchor component={Link} to={bankPath(bankId)} inherit c="inherit" underline="always">
        {item ? `the ${item.kind} "${item.fields.name}"` : 'the certification'} of {course.fields.name}
      </Anchor>
      .
    </Alert>
  );
}

export function Destination() {
  const bankId = useTargetBank();
  return bankId && <DestinationNote bankId={bankId} />;
}
