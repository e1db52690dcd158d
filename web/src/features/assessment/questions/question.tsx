import { Group, Text, Title } from '@mantine/core';
import { useEffect, useRef } from 'react';
import type { AttemptQuestion } from '#shared/assessment/grading/api';
import { t } from '#shared/text/messages';
import { KIND_VIEWS } from './kinds';
import type { InputProps } from './kinds/view';
import { Passage } from './passage';
import { useReadQuestion, WithLanguageSwitch } from './question-language';
import { RichText } from './rich-text';
import classes from './question.module.css';

/** A question's text and its answer inputs. */
export function AnswerableQuestion(props: InputProps) {
  const question = useReadQuestion(props.question);
  const { kind, text, format } = question;
  const { legend, Input } = KIND_VIEWS[kind];
  return (
    <WithLanguageSwitch question={props.question}>
      <Passage {...question} />
      <RichText text={text} format={format} />
      <fieldset className={classes.options}>
        <legend>{t(legend)}</legend>
        <Input {...props} question={question} />
      </fieldset>
    </WithLanguageSwitch>
  );
}

export function Question({
  question,
  title,
  ...input
}: InputProps & { question: AttemptQuestion; title: string }) {
  const { marks, penalty, partMarks } = question;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <section aria-label={t('Question')} className={classes.question}>
      <Group justify="space-between" gap={0}>
        <Title ref={heading} order={2} size="h3" tabIndex={-1} style={{ outline: 'none' }}>
          {title}
        </Title>
        <Text size="sm" c="dimmed">
          {t('{count, plural, one {# mark} other {# marks}}', { count: marks })}
          {penalty > 0 && `, ${t('−{marks} if wrong', { marks: penalty })}`}
          {partMarks && `, ${t('+{marks} for each right option if incomplete', { marks: partMarks })}`}
        </Text>
      </Group>
      <AnswerableQuestion question={question} {...input} />
    </section>
  );
}
