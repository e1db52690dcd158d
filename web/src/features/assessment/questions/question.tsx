import { ActionIcon, Group, Text, TextInput, Title } from '@mantine/core';
import { IconPlusMinus } from '@tabler/icons-react';
import { type ComponentType, useEffect, useRef, useState } from 'react';
import type { Answer, AttemptQuestion } from '#shared/assessment/grading/api';
import type { QuestionKind } from '#shared/assessment/grading/marking';
import { letterAt } from '#shared/assessment/questions/keys';
import { pluralize } from '#shared/pluralize';
import { RichText } from './rich-text';
import classes from './question.module.css';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i;

export const chosenOptionIds = (answer: Answer) => (Array.isArray(answer) ? answer : []);

/** The answer after a press on an option. */
export function applyOptionChoice({ kind }: Pick<AttemptQuestion, 'kind'>, answer: Answer, optionId: string) {
  if (kind === 'single') return [optionId];
  const chosen = chosenOptionIds(answer);
  return chosen.includes(optionId) ? chosen.filter((id) => id !== optionId) : [...chosen, optionId];
}

const numberIn = (typed: string) =>
  NUMBER.test(typed.trim()) && Number.isFinite(Number(typed)) ? Number(typed) : null;

interface AnswerProps {
  answer: Answer;
  onAnswer: (answer: Answer) => void;
}

function NumberField({ answer, onAnswer }: AnswerProps) {
  const [draft, setDraft] = useState('');
  const number = typeof answer === 'number' ? answer : null;
  // The draft keeps a half-typed `1.` or `-`, and is dropped when the answer is cleared or changed elsewhere.
  const typed = numberIn(draft) === number ? draft : String(number ?? '');
  function type(text: string) {
    setDraft(text);
    onAnswer(numberIn(text));
  }
  return (
    <Group gap="xs" align="start" wrap="nowrap">
      <TextInput
        aria-label="Your answer"
        placeholder="Your answer"
        type="text"
        inputMode="decimal"
        autoComplete="off"
        w="16rem"
        value={typed}
        error={
          number === null && !/^[+-]?\.?$/.test(typed.trim()) && 'Use digits and a point, such as 1250.5'
        }
        onChange={(event) => type(event.currentTarget.value)}
      />
      {/* Some phones' number keyboards have no minus key. */}
      <ActionIcon
        variant="default"
        radius="md"
        aria-label="Change the sign"
        onClick={() => type(typed.startsWith('-') ? typed.slice(1) : `-${typed}`)}
      >
        <IconPlusMinus size={20} />
      </ActionIcon>
    </Group>
  );
}

type QuestionProps = AnswerProps & { question: Omit<AttemptQuestion, 'marks' | 'penalty'> };

function Options({ question, answer, onAnswer }: QuestionProps) {
  const { id, kind, format, options = [] } = question;
  return options.map((option, index) => (
    <label key={option.id} className={classes.option}>
      <input
        type={kind === 'single' ? 'radio' : 'checkbox'}
        name={id}
        value={option.id}
        checked={chosenOptionIds(answer).includes(option.id)}
        onChange={() => onAnswer(applyOptionChoice(question, answer, option.id))}
      />
      <strong>{letterAt(index)}</strong>
      <RichText text={option.text} format={format} />
    </label>
  ));
}

const ANSWER_FIELDS: Record<QuestionKind, { legend: string; Field: ComponentType<QuestionProps> }> = {
  single: { legend: 'Choose one', Field: Options },
  multiple: { legend: 'Choose all that apply', Field: Options },
  numeric: { legend: 'Enter a number', Field: NumberField },
};

/** A question's text and its answer inputs. */
export function AnswerableQuestion(props: QuestionProps) {
  const { kind, text, format } = props.question;
  const { legend, Field } = ANSWER_FIELDS[kind];
  return (
    <>
      <RichText text={text} format={format} />
      <fieldset className={classes.options}>
        <legend>{legend}</legend>
        <Field {...props} />
      </fieldset>
    </>
  );
}

export function Question({
  question,
  title,
  answer,
  onAnswer,
}: AnswerProps & { question: AttemptQuestion; title: string }) {
  const { marks, penalty } = question;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <section aria-label="Question" className={classes.question}>
      <Group justify="space-between" gap={0}>
        <Title ref={heading} order={2} size="h3" tabIndex={-1} style={{ outline: 'none' }}>
          {title}
        </Title>
        <Text size="sm" c="dimmed">
          {pluralize(marks, 'mark')}
          {penalty > 0 && `, −${penalty} if wrong`}
        </Text>
      </Group>
      <AnswerableQuestion question={question} answer={answer} onAnswer={onAnswer} />
    </section>
  );
}
