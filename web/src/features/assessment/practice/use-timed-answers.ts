import { useAtom } from 'jotai';
import { useEffect, useState } from 'react';
import type { Answer } from '#shared/assessment/grading/api';
import type { PracticeChange, PracticeQuestion } from '#shared/assessment/practice/api';
import { SECOND } from '#shared/time';
import { api } from '@/lib/api';
import { isTransient } from '@/lib/api-error';
import { storedAtom } from '@/lib/stored';
import { type LoadedSet, refetchSet } from './queries';

const SAVE_DELAY = SECOND / 2;
const RETRY_DELAY = 3 * SECOND;

const NO_CHANGES: PracticeChange[] = [];

/** The latest change to each question of the running set, so that a reload without a connection loses none. */
const changesAtom = storedAtom('practice-answers', { setId: '', changes: NO_CHANGES });

/** A save outlives its page, so that leaving saves the last answer too. Only a later change stops it. */
let latest = NO_CHANGES;

/** Every save sends all of the changes, so it does not matter which saves arrive, or in what order. */
export function useTimedAnswers({ id, questions, clockOffset }: LoadedSet) {
  const [stored, setStored] = useAtom(changesAtom);
  const [isUnsaved, setUnsaved] = useState(false);
  const changes = stored.setId === id ? stored.changes : NO_CHANGES;

  useEffect(() => {
    latest = changes;
    if (changes.length === 0) return;
    async function save() {
      if (latest !== changes) return;
      try {
        if ((await api.practice.saveAnswers({ id, changes })).isFinished) await refetchSet(id);
        setUnsaved(false);
      } catch (error) {
        setUnsaved(true);
        if (isTransient(error)) setTimeout(() => void save(), RETRY_DELAY);
        else await refetchSet(id);
      }
    }
    setTimeout(() => void save(), SAVE_DELAY);
  }, [id, changes]);

  function setAnswer(question: PracticeQuestion, answer: Answer, moreTime: number) {
    const at = Math.max(Date.now() + clockOffset, ...changes.map((change) => change.at + 1));
    const change = { questionId: question.id, answer, spent: (question.spent ?? 0) + moreTime, at };
    setStored({
      setId: id,
      changes: [...changes.filter(({ questionId }) => questionId !== question.id), change],
    });
  }
  const current = questions.map((question) => ({
    ...question,
    ...changes.find(({ questionId }) => questionId === question.id),
  }));
  return { questions: current, changes, isUnsaved, setAnswer };
}
