import { Text, Title } from '@mantine/core';
import { IconFlagFilled } from '@tabler/icons-react';
import type { AnswerSheet, AttemptQuestion } from '#shared/assessment/grading/api';
import { isAnswered } from '#shared/assessment/grading/marking';
import { t } from '#shared/text/messages';
import classes from './tools.module.css';

interface Props {
  questions: AttemptQuestion[];
  responses: AnswerSheet['responses'];
  current: number;
  goTo: (number: number) => void;
}

export function Palette({ questions, responses, current, goTo }: Props) {
  const states = questions.map(({ id }) => ({
    id,
    answered: isAnswered(responses[id]?.answer),
    review: responses[id]?.review,
  }));
  const answered = states.filter((state) => state.answered).length;
  const marked = states.filter((state) => state.review).length;
  return (
    <nav aria-label={t('Questions')} className={classes.panel}>
      <div>
        <Title order={2} size="h3">
          {t('Questions')}
        </Title>
        <Text size="xs" c="dimmed">
          {t('{answered} answered · {left} left · {marked} for review', {
            answered,
            left: questions.length - answered,
            marked,
          })}
        </Text>
      </div>
      <div className={classes.palette}>
        {states.map((state, index) => (
          <button
            key={state.id}
            type="button"
            aria-label={`${index + 1}, ${state.answered ? t('answered') : t('not answered')}${state.review ? `, ${t('marked for review')}` : ''}`}
            aria-current={index + 1 === current}
            data-filled={state.answered}
            className={classes.key}
            onClick={() => goTo(index + 1)}
          >
            {index + 1}
            {state.review && <IconFlagFilled className={classes.flag} aria-hidden />}
          </button>
        ))}
      </div>
      <Text size="xs" c="dimmed" visibleFrom="md">
        {t('Keys: A to J choose, N is next, P is previous, M marks and X clears.')}
      </Text>
    </nav>
  );
}
