import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { Answer, ReviewedQuestion } from '#shared/assessment/grading/api';
import { judgeAnswer } from '#shared/assessment/grading/marking';
import { keyTexts } from '#shared/assessment/questions/answering';
import { acceptedKeys, letterAt } from '#shared/assessment/questions/keys';
import { Tag } from '@/ui/tag';
import { OUTCOME_NAMES } from './outcome-names';
import { chosenOptionIds } from './question';
import { RichText } from './rich-text';
import classes from './question.module.css';

const TONES = { right: 'teal', wrong: 'red', left: 'dark' } as const;

type AnsweredQuestion = Omit<
  ReviewedQuestion,
  'id' | 'marks' | 'penalty' | 'outcome' | 'awarded' | 'answer'
> & {
  /** Absent where no one has answered, as in an author's preview. */
  answer?: Answer;
};

/** Of several correct sets, highlights the one that the student chose, or else the first. */
function rightOptions(question: AnsweredQuestion) {
  const keys = acceptedKeys(question).filter((key) => 'options' in key);
  if (question.kind === 'single') return keys.flatMap(({ options }) => options);
  return (keys.find((key) => judgeAnswer(key, question.answer) === 'right') ?? keys[0])?.options ?? [];
}

function Options(question: AnsweredQuestion) {
  const { options = [], format, answer = null, marksToAll } = question;
  const right = rightOptions(question);
  return options.map(({ id, text }, index) => {
    const isChosen = chosenOptionIds(answer).includes(id);
    const isRight = right.includes(id) || (isChosen && marksToAll);
    const verdict = isRight ? (isChosen ? 'Your answer' : 'Right answer') : isChosen && 'Your mistake';
    return (
      <div key={id} className={classes.option} data-mark={isRight ? 'right' : isChosen && 'wrong'}>
        <strong>{letterAt(index)}</strong>
        <RichText text={text} format={format} />
        {verdict && <Tag tone={isRight ? 'teal' : 'red'}>{verdict}</Tag>}
      </div>
    );
  });
}

/** The parts of the answer key that highlighting the options cannot show. */
function AnswerKeyText(question: AnsweredQuestion) {
  const { options, answer, marksToAll } = question;
  const keys = keyTexts(question, (id) => letterAt(options?.findIndex((option) => option.id === id) ?? 0));
  const hasKey = !options || keys.length > 1;
  if (!hasKey && !marksToAll) return null;
  return (
    <Text>
      {!options && answer !== undefined && (
        <>
          Your answer: <strong>{typeof answer === 'number' ? answer : 'none'}</strong>.{' '}
        </>
      )}
      {marksToAll ? (
        'Everyone gets the marks for this question.'
      ) : (
        <>
          Right answer: <strong>{keys.join(' or ')}</strong>.
        </>
      )}
    </Text>
  );
}

/** A question with the student's answer, the right one, and the solution. */
export function WorkedSolution(question: AnsweredQuestion) {
  const { text, format, solution, solutionFormat } = question;
  return (
    <>
      <RichText text={text} format={format} />
      <Options {...question} />
      <AnswerKeyText {...question} />
      {solution && (
        <Paper bg="var(--color-surface)" p="sm">
          <Text size="xs" fw={700} c="dimmed">
            Solution
          </Text>
          <RichText text={solution} format={solutionFormat} links />
        </Paper>
      )}
    </>
  );
}

function Solution({ question, number }: { question: ReviewedQuestion; number: number }) {
  const { outcome, awarded } = question;
  return (
    <Paper component="article" withBorder radius="lg" p="md">
      <Stack gap="xs">
        <Group justify="space-between">
          <Title order={3}>Question {number}</Title>
          <Tag tone={TONES[outcome]}>
            {OUTCOME_NAMES[outcome]} · {awarded > 0 ? `+${awarded}` : awarded}
          </Tag>
        </Group>
        <WorkedSolution {...question} />
      </Stack>
    </Paper>
  );
}

export function Solutions({ review }: { review: ReviewedQuestion[] }) {
  return (
    <Stack component="section" aria-label="Solutions">
      <Title order={2}>Solutions</Title>
      {review.map((question, index) => (
        <Solution key={question.id} question={question} number={index + 1} />
      ))}
    </Stack>
  );
}
