import { Button, Group } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight, IconFlag, IconFlagFilled } from '@tabler/icons-react';
import type { AttemptQuestion } from '#shared/assessment/grading/api';
import { isAnswered } from '#shared/assessment/grading/marking';
import { letterAt } from '#shared/assessment/questions/keys';
import { t } from '#shared/text/messages';
import { KIND_VIEWS } from '@/features/assessment/questions/kinds';
import { Question } from '@/features/assessment/questions/question';
import type { AnswerSheetState } from './use-answer-sheet';
import classes from './question-screen.module.css';

interface Props {
  sheet: AnswerSheetState;
  question: AttemptQuestion;
  number: number;
  total: number;
  goTo: (number: number) => void;
  onFinish: () => void;
}

export function QuestionPane({ sheet, question, number, total, goTo, onFinish }: Props) {
  const { answer = null, review = false } = sheet.responses[question.id] ?? {};
  const clear = () => sheet.change(question.id, { answer: null });
  const flag = () => sheet.change(question.id, { review: !review });
  const keys: Record<string, () => void> = {
    n: () => goTo(number + 1),
    p: () => goTo(number - 1),
    m: flag,
    x: clear,
  };
  const { press } = KIND_VIEWS[question.kind];
  question.options?.forEach(({ id }, index) => {
    if (press) keys[letterAt(index)] = () => sheet.change(question.id, { answer: press(answer, id) });
  });
  // Shortcuts also work from a focused option, but not while an answer or a calculation is being typed.
  const unlessTyping = (run: () => void) => (event: KeyboardEvent) =>
    (event.target as Element).closest('[type=text], select, [role=dialog], [data-calculator]') || run();
  useHotkeys(
    Object.entries(keys).map(([key, run]) => [key, unlessTyping(run), { preventDefault: false }]),
    [],
  );

  const Flag = review ? IconFlagFilled : IconFlag;
  return (
    <div>
      <Question
        key={question.id}
        question={question}
        title={t('Question {number} of {total}', { number, total })}
        answer={answer}
        onAnswer={(next) => sheet.change(question.id, { answer: next })}
      />
      <Group gap="xs" mt="md">
        <Button
          variant={review ? 'light' : 'default'}
          color="grape"
          px="sm"
          aria-pressed={review}
          leftSection={<Flag size={18} aria-hidden />}
          onClick={flag}
        >
          {t('Mark for review')}
        </Button>
        <Button variant="default" disabled={!isAnswered(answer)} onClick={clear}>
          {t('Clear')}
        </Button>
      </Group>
      <Group className={classes.steps} grow gap="xs">
        <Button
          variant="default"
          disabled={number === 1}
          leftSection={<IconChevronLeft size={18} aria-hidden />}
          onClick={() => goTo(number - 1)}
        >
          {t('Previous')}
        </Button>
        <Button
          rightSection={<IconChevronRight size={18} aria-hidden />}
          onClick={number < total ? () => goTo(number + 1) : onFinish}
        >
          {number < total ? t('Next') : t('Finish')}
        </Button>
      </Group>
    </div>
  );
}
