import { Text } from '@mantine/core';
import { judgeAnswer } from '#shared/assessment/grading/marking';
import { letterAt, rightOptionSets } from '#shared/assessment/questions/keys';
import { listIn } from '#shared/assessment/questions/kinds/rules';
import { msg, t } from '#shared/text/messages';
import { Tag } from '@/ui/tag';
import { RichText } from '../rich-text';
import { RightAnswers, toggleOption } from './parts';
import type { AnsweredQuestion, InputProps, KindView } from './view';
import classes from '../question.module.css';

function Options({ question, answer, onAnswer }: InputProps) {
  const { id, kind, format, options = [] } = question;
  return options.map((option, index) => (
    <label key={option.id} className={classes.option}>
      <input
        type={kind === 'single' ? 'radio' : 'checkbox'}
        name={id}
        value={option.id}
        checked={listIn(answer).includes(option.id)}
        onChange={() => onAnswer(kind === 'single' ? [option.id] : toggleOption(answer, option.id))}
      />
      <strong>{letterAt(index)}</strong>
      <RichText text={option.text} format={format} />
    </label>
  ));
}

/** Of several correct sets, highlights the one that the student chose, or else the first. */
function rightOptions(question: AnsweredQuestion) {
  const sets = rightOptionSets(question);
  if (question.kind === 'single') return sets.flat();
  return (
    sets.find((options) => judgeAnswer({ options }, listIn(question.answer)) === 'right') ?? sets[0] ?? []
  );
}

function Review(question: AnsweredQuestion) {
  const { options = [], format, answer, marksToAll } = question;
  const right = rightOptions(question);
  return (
    <>
      {options.map(({ id, text }, index) => {
        const isChosen = listIn(answer).includes(id);
        const isRight = right.includes(id) || (isChosen && marksToAll);
        const verdict = isRight
          ? isChosen
            ? t('Your answer')
            : t('Right answer')
          : isChosen && t('Your mistake');
        return (
          <div
            key={id}
            className={`${classes.option} ${classes.judged}`}
            data-mark={isRight ? 'right' : isChosen && 'wrong'}
          >
            <strong>{letterAt(index)}</strong>
            <RichText text={text} format={format} />
            {verdict && <Tag tone={isRight ? 'teal' : 'red'}>{verdict}</Tag>}
          </div>
        );
      })}
      {rightOptionSets(question).length > 1 && (
        <Text>
          <RightAnswers {...question} />
        </Text>
      )}
    </>
  );
}

export const single: KindView = { legend: msg('Choose one'), Input: Options, Review, press: (_, id) => [id] };

export const multiple: KindView = {
  legend: msg('Choose all that apply'),
  Input: Options,
  Review,
  press: toggleOption,
};
