import { NativeSelect, Text } from '@mantine/core';
import { useId } from 'react';
import { letterAt } from '#shared/assessment/questions/keys';
import { listIn } from '#shared/assessment/questions/kinds/rules';
import { documentText } from '#shared/text/document';
import type { TextFormat } from '#shared/text/formats';
import { msg, t } from '#shared/text/messages';
import { parseText } from '#shared/text/parse';
import { Tag } from '@/ui/tag';
import { RichText } from '../rich-text';
import type { AnsweredQuestion, InputProps, KindView } from './view';
import classes from '../question.module.css';

/** A drop-down list shows about this much on a phone, and no formula, picture or formatting. */
const SHORT_PLAIN_TEXT = /^[^$\\`*_<&![\n]{1,28}$/;

const FORMULA_OR_PICTURE = /[$\\]|!\[|<img/;

const wordsOf = (text: string, format?: TextFormat) =>
  FORMULA_OR_PICTURE.test(text) ? '' : documentText(parseText({ text, format }));

function Matches({ question, answer, onAnswer }: InputProps) {
  const id = useId();
  const { prompts = [], options = [], format } = question;
  const chosen = prompts.map((_, at) => listIn(answer)[at] ?? '');
  const data = options.map((option, at) => ({
    value: option.id,
    label: [letterAt(at), wordsOf(option.text, format)].filter(Boolean).join('. '),
  }));
  return (
    <>
      {!options.every(({ text }) => SHORT_PLAIN_TEXT.test(text)) && (
        <ul aria-label={t('Choices')} className={classes.choices}>
          {options.map((option, at) => (
            <li key={option.id} className={classes.labelled}>
              <strong>{letterAt(at)}</strong>
              <RichText text={option.text} format={format} />
            </li>
          ))}
        </ul>
      )}
      {prompts.map((prompt, at) => (
        // oxlint-disable-next-line react/no-array-index-key -- An answer refers to a prompt by its place.
        <div key={at} className={classes.pair}>
          <div id={`${id}-${at}`} className={classes.labelled}>
            <strong>{at + 1}</strong>
            <RichText text={prompt} format={format} />
          </div>
          <NativeSelect
            aria-labelledby={`${id}-${at}`}
            data={[{ value: '', label: t('Choose…') }, ...data]}
            value={chosen[at]}
            onChange={(event) => onAnswer(chosen.with(at, event.currentTarget.value))}
          />
        </div>
      ))}
    </>
  );
}

function Review({ prompts = [], options = [], correctOptions = [], format, answer }: AnsweredQuestion) {
  function choice(id: string, verdict: string, tone: 'teal' | 'red') {
    const { text = '' } = options.find((option) => option.id === id) ?? {};
    return (
      <div className={`${classes.labelled} ${classes.judged}`}>
        <span aria-hidden>→</span>
        <RichText text={text} format={format} />
        <Tag tone={tone}>{verdict}</Tag>
      </div>
    );
  }
  const spare = options.filter(({ id }) => !correctOptions.includes(id));
  return (
    <>
      {prompts.map((prompt, at) => {
        const given = listIn(answer)[at];
        const right = correctOptions[at];
        const isWrong = !!right && given !== right;
        return (
          <div key={prompt} className={classes.marked} data-mark={given && (isWrong ? 'wrong' : 'right')}>
            <div className={classes.labelled}>
              <strong>{at + 1}</strong>
              <RichText text={prompt} format={format} />
            </div>
            {given && choice(given, isWrong ? t('Your mistake') : t('Your answer'), isWrong ? 'red' : 'teal')}
            {isWrong && choice(right, t('Right answer'), 'teal')}
          </div>
        );
      })}
      {answer === undefined && spare.length > 0 && (
        <div className={classes.choices}>
          <Text size="xs" fw={700} c="dimmed">
            {t('Also on offer')}
          </Text>
          {spare.map(({ id, text }) => (
            <RichText key={id} text={text} format={format} />
          ))}
        </div>
      )}
    </>
  );
}

export const matching: KindView = { legend: msg('Choose a match for each'), Input: Matches, Review };
