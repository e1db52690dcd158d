import { useSessionStorage } from '@mantine/hooks';
import { useEffect, useEffectEvent } from 'react';
import type { Answer, Attempt } from '#shared/assessment/grading/api';
import { isAnswered } from '#shared/assessment/grading/marking';
import { t } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { notify } from '@/lib/notify';
import { findRunningTest, type RunningTest } from '@/lib/offline/running-tests';
import { isSameAnswer } from '../attempt/pending';
import { syncAttempt, usePeriodicSync } from '../attempt/sync';
import { useAnswerSheet } from '../attempt/use-answer-sheet';
import { jitter, useServerClock } from '../clock';
import { sectionsOf } from './sections';
import { useRecorder } from './use-recorder';

/** Everyone's last times are sent within this long of the close, which is inside the deadline's grace. */
const LAST_VISIT_SPREAD = 20 * SECOND;

interface Position {
  place: number;
  /** A choice for the question at `place` that has not been saved. */
  draft?: { answer: Answer };
}

const isEquivalent = (a: Answer, b: Answer) => (isAnswered(a) ? isSameAnswer(a, b) : !isAnswered(b));

/** The rules of the exam screen: which question is shown, what is saved, and what happens as time runs out. */
export function useExam(test: RunningTest, paper: Attempt) {
  const { attemptId: id, clockLead, deadline, sectionEnds, endsAtClose } = test;
  const sheet = useAnswerSheet(test);
  usePeriodicSync(test);
  const [position, setPosition] = useSessionStorage<Position>({
    key: `exam-position-${id}`,
    defaultValue: { place: 0 },
    getInitialValueInEffect: false,
  });

  const isTimeUp = useServerClock(clockLead, (now) => now >= deadline);
  const timedIndex = useServerClock(clockLead, (now) => sectionEnds?.findIndex((end) => now < end));
  const sections = sectionsOf(paper, sheet.responses);
  const timedSection = timedIndex === undefined ? undefined : sections[timedIndex];
  const { start, end } = timedSection ?? { start: 0, end: paper.questions.length };
  const isLockedOut = position.place < start || position.place >= end;
  const place = isLockedOut ? start : position.place;
  const question = paper.questions[place];
  const section = sections.find((each) => place < each.end);

  const isShown = sheet.isOpen && !isTimeUp && sheet.submission.isIdle;
  const { record, recordVisit } = useRecorder(id, isShown ? question?.id : undefined);
  const { answer: saved = null } = sheet.responses[question?.id ?? ''] ?? {};
  const answer = position.draft && !isLockedOut ? position.draft.answer : saved;

  function saveDraft() {
    const drafted = paper.questions[position.place];
    if (drafted && position.draft) record(drafted.id, position.draft);
    setPosition({ place });
  }

  const onLockedOut = useEffectEvent(() => {
    saveDraft();
    scrollTo(0, 0);
    notify({ message: t('{name} has begun.', { name: section?.name }), position: 'top-right' });
  });
  useEffect(() => {
    if (isLockedOut) onLockedOut();
  }, [isLockedOut]);

  const onTimeUp = useEffectEvent(async () => {
    saveDraft();
    if (endsAtClose) return question && recordVisit(question.id, jitter(LAST_VISIT_SPREAD));
    // Staff may have added time since the last reply.
    await syncAttempt(id);
    if (findRunningTest(id)?.deadline === deadline) sheet.submission.mutate();
  });
  useEffect(() => {
    if (isTimeUp) void onTimeUp();
  }, [isTimeUp, endsAtClose, deadline]);

  if (!question || !section) return undefined;
  return {
    sheet,
    sections,
    section,
    question,
    place,
    answer,
    isTimeUp,
    /** When this section ends, if sections are timed. */
    sectionEnd: timedIndex === undefined ? undefined : sectionEnds?.[timedIndex],
    previous: place > start ? place - 1 : undefined,
    /** A timed section goes round until its time ends. The paper's last question has no next. */
    next: place + 1 === paper.questions.length ? undefined : place + 1 < end ? place + 1 : start,
    isUnsaved: !isEquivalent(answer, saved),
    isSectionFull: !isAnswered(saved) && section.answered >= (section.answerAny ?? Infinity),

    choose: (chosen: Answer) =>
      setPosition({ place, draft: isEquivalent(chosen, saved) ? undefined : { answer: chosen } }),

    save(change: { answer?: Answer; review?: boolean } = {}) {
      const { review = false } = sheet.responses[question.id] ?? {};
      const response = { answer, review, ...change };
      if (!isEquivalent(response.answer, saved) || response.review !== review) record(question.id, response);
      setPosition({ place });
    },

    /** Drops any unsaved choice. */
    goTo(other: number) {
      setPosition({ place: other });
      scrollTo(0, 0);
    },

    submit: () => {
      recordVisit(question.id);
      sheet.submission.mutate();
    },
  };
}

export type Exam = NonNullable<ReturnType<typeof useExam>>;
