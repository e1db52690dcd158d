import { useEffect, useRef, useState } from 'react';
import { isAnswered } from '#shared/assessment/grading/marking';
import type { PracticeQuestion } from '#shared/assessment/practice/api';
import { msg, t } from '#shared/text/messages';
import { useFilters } from '@/lib/use-filters';
import classes from './practice.module.css';

const STATE_NAMES = {
  right: msg('right'),
  wrong: msg('wrong'),
  left: msg('skipped'),
  answered: msg('answered'),
};

const stateOf = ({ outcome, answer }: PracticeQuestion) =>
  outcome ?? (isAnswered(answer) ? 'answered' : undefined);

/** The question on screen: at first the one in the URL, which a reload keeps, or else the first without an answer. */
export function useCurrentQuestion(questions: [PracticeQuestion, ...PracticeQuestion[]]) {
  const filters = useFilters();
  const firstOpen = questions.find((question) => !stateOf(question)) ?? questions[0];
  const [id, setId] = useState((questions[Number(filters.get('q')) - 1] ?? firstOpen).id);
  const question = questions.find((each) => each.id === id) ?? firstOpen;
  if (question.id !== id) setId(question.id);
  function goTo(number: number) {
    setId(questions[number - 1]?.id ?? id);
    filters.set({ q: String(number) });
  }
  return { question, number: questions.indexOf(question) + 1, goTo };
}

interface Props {
  questions: PracticeQuestion[];
  current: number;
  goTo: (number: number) => void;
}

export function QuestionNumbers({ questions, current, goTo }: Props) {
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    strip.current?.children[current - 1]?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current]);
  return (
    <nav ref={strip} aria-label={t('Questions')} className={classes.numbers}>
      {questions.map((question, at) => {
        const state = stateOf(question);
        return (
          <button
            key={question.id}
            type="button"
            aria-label={`${at + 1}, ${t(state ? STATE_NAMES[state] : 'not answered')}`}
            aria-current={at + 1 === current}
            data-state={state}
            onClick={() => goTo(at + 1)}
          >
            {at + 1}
          </button>
        );
      })}
    </nav>
  );
}
