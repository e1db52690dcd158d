import { useAtomValue } from 'jotai';
import { useEffect } from 'react';
import type { Level } from '#shared/assessment/grading/marking';
import { t } from '#shared/text/messages';
import { isUnknownId } from '@/lib/api-error';
import { useNavigationState } from '@/lib/navigation';
import { runningTestsAtom } from '@/lib/offline/running-tests';
import { LoadError } from '@/ui/load-error';
import { Loaded } from '@/ui/loaded';
import { NotFound } from '@/ui/not-found';
import { Redirect } from '@/ui/redirect';
import { ExamScreen } from '../exam/exam-screen';
import { resultPathOf } from '../paths';
import { Preparing } from '../waiting';
import { migratePendingChanges } from './pending';
import { useAttempt, useAttemptId, useStartAttempt } from './queries';
import { QuestionScreen } from './question-screen';

function Resume({ id }: { id: string }) {
  const query = useAttempt(id);
  const test = useAtomValue(runningTestsAtom).find(({ attemptId }) => attemptId === id);
  useEffect(() => migratePendingChanges(id), [id]);

  if (isUnknownId(query.error)) {
    return <NotFound text={t('That attempt has not been started, or is not one of yours.')} />;
  }
  return (
    <Loaded query={query} what={t('your test')} skeleton={<Preparing />}>
      {(attempt) => {
        if (!test || attempt.status !== 'open') return <Redirect to={resultPathOf(attempt)} />;
        return attempt.kind === 'test' ? (
          <ExamScreen test={test} paper={attempt} />
        ) : (
          <QuestionScreen test={test} questions={attempt.questions} />
        );
      }}
    </Loaded>
  );
}

function Start({ quizId, level }: { quizId: string; level?: Level }) {
  const { mutate: start, error } = useStartAttempt();
  useEffect(() => start({ quizId, level }), [start, quizId, level]);
  return error ? (
    <LoadError what={t('your test')} error={error} onRetry={() => start({ quizId, level })} />
  ) : (
    <Preparing />
  );
}

/** Serves every kind of attempt. A page may also hand it just a quiz's id and a level. */
export default function AttemptPage() {
  const id = useAttemptId();
  const { id: quizId, level } = useNavigationState<{ id: string; level: Level }>();
  if (id) return <Resume key={id} id={id} />;
  return quizId ? <Start quizId={quizId} level={level} /> : <Redirect to="/" />;
}
