import { Button, Group, Skeleton, Stack, Title } from '@mantine/core';
import { IconArrowLeft, IconLogin } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { smallScreenQuizPath } from '@/features/assessment/grading/paths';
import { useQuiz } from '@/features/assessment/grading/queries';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { Course } from '@/features/learning/course/course-page';
import { BookmarkButton } from '@/features/learning/items/bookmarks';
import { CourseGate, ItemGate, itemsIn, type ItemInCourse } from '@/features/learning/items/course-gate';
import { useCourseId } from '@/features/learning/items/route-ids';
import { hasCode } from '@/lib/api-error';
import { useUserId } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { useAtLeast } from '@/lib/screen';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Dialog } from '@/ui/dialog';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { PageLoader } from '@/ui/page-loader';
import { Redirect } from '@/ui/redirect';
import { firstResultPath } from './first-result';
import { QuizStart } from './quiz-start';
import { useQuizId } from './use-quiz-id';

const QuizPreview = lazy(() => import('./preview'));

function OwnQuiz({ item }: ItemInCourse) {
  const query = useQuiz(item.id);
  const { retake } = useNavigationState<{ retake: boolean }>();
  if (hasCode(query.error, 'not_found')) return <NotFound />;
  return (
    <Loaded query={query} what={t('the quiz')} skeleton={<Skeleton h={380} />}>
      {(quiz) => {
        const resultPath = firstResultPath(quiz);
        if (!resultPath || retake || quiz.levels.some((level) => level.openAttempt))
          return <QuizStart quiz={quiz} item={item} />;
        return <Redirect to={resultPath} />;
      }}
    </Loaded>
  );
}

function Body(place: ItemInCourse) {
  const { prompt } = useAuthPrompt();
  const signedIn = !!useUserId();
  if (usePreviewing(place.item.id)) {
    return (
      <Suspense fallback={<Skeleton h={380} />}>
        <QuizPreview id={place.item.id} />
      </Suspense>
    );
  }
  return (
    <Stack gap="sm">
      <Group justify="space-between">
        <Button
          component={Link}
          to={place.course.path}
          replace
          variant="default"
          px="sm"
          leftSection={<IconArrowLeft size={18} aria-hidden />}
        >
          {t('Back')}
        </Button>
        <BookmarkButton item={place.item} />
      </Group>
      {signedIn ? (
        <OwnQuiz {...place} />
      ) : (
        <Message
          icon={IconLogin}
          tone="teal"
          title={t('Login to access quizzes.')}
          text={t('Your score is kept, and may earn you a place on the leaderboard.')}
        >
          <Button onClick={() => prompt('login')}>{t('Login')}</Button>
        </Message>
      )}
    </Stack>
  );
}

/** A dialog over its course on a desktop, and a page of its own on anything smaller. */
function Quiz(place: ItemInCourse) {
  const { course, item } = place;
  const onDesktop = useAtLeast('md');
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const state = useNavigationState();
  const address = onDesktop ? item.path : smallScreenQuizPath(item);

  if (pathname + search !== address) return <Redirect to={address} state={state} />;
  return onDesktop ? (
    <>
      <Course course={course} />
      <Dialog title={item.name} size="56rem" onClose={() => void navigate(course.path, { replace: true })}>
        <Body {...place} />
      </Dialog>
    </>
  ) : (
    <Page title={item.name} width="medium">
      <Title mb="sm">{item.name}</Title>
      <Body {...place} />
    </Page>
  );
}

export default function QuizPage() {
  const [quizId, courseId] = [useQuizId(), useCourseId()];
  if (quizId) {
    return (
      <ItemGate id={quizId} skeleton={<PageLoader />} anyAddress>
        {(place) => <Quiz {...place} />}
      </ItemGate>
    );
  }
  return (
    <CourseGate id={courseId} skeleton={<PageLoader />}>
      {(course) => <Redirect to={itemsIn(course).find(({ kind }) => kind === 'quiz')?.path ?? course.path} />}
    </CourseGate>
  );
}
