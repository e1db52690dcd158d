import { ActionIcon, Text } from '@mantine/core';
import { IconArrowUp } from '@tabler/icons-react';
import { outcomeOf } from '#shared/assessment/questions/answering';
import { letterAt } from '#shared/assessment/questions/keys';
import { listIn } from '#shared/assessment/questions/kinds/rules';
import { msg, t } from '#shared/text/messages';
import { Tag } from '@/ui/tag';
import { RichText } from '../rich-text';
import { toggleOption } from './parts';
import type { AnsweredQuestion, InputProps, KindView } from './view';
import classes from '../question.module.css';

/** A press gives an item the next place, and another takes it out. Nothing needs dragging. */
function Items({ question: { options = [], format }, answer, onAnswer }: InputProps) {
  const order = listIn(answer);
  const rows = options
    .map((option, at) => ({ ...option, letter: letterAt(at), place: order.indexOf(option.id) }))
    .toSorted((a, b) => Number(a.place < 0) - Number(b.place < 0) || a.place - b.place);
  const moveUp = (id: string, place: number) => order.toSpliced(place, 1).toSpliced(place - 1, 0, id);
  return (
    <>
      {rows.map(({ id, text, letter, place }) => (
        <div key={id} className={classes.item}>
          <label className={classes.option}>
            <span className={classes.place}>
              <input
                type="checkbox"
                value={id}
                checked={place >= 0}
                onChange={() => onAnswer(toggleOption(answer, id))}
              />
              <span>{place >= 0 && place + 1}</span>
            </span>
            <strong>{letter}</strong>
            <RichText text={text} format={format} />
          </label>
          {place >= 0 && (
            // Not `disabled`, which would lose the keyboard's place when an item reaches the top.
            <ActionIcon
              aria-label={t('Move {letter} up', { letter })}
              aria-disabled={place === 0}
              data-disabled={place === 0 || undefined}
              onClick={() => place > 0 && onAnswer(moveUp(id, place))}
            >
              <IconArrowUp size={20} />
            </ActionIcon>
          )}
        </div>
      ))}
      <Text size="sm" c="dimmed" aria-live="polite">
        {t('{count} of {total} placed', { count: order.length, total: options.length })}
        {order.length > 0 &&
          t(': {letters}. Tap one again to take it out.', {
            letters: rows.flatMap(({ letter, place }) => (place < 0 ? [] : letter)).join(', '),
          })}
      </Text>
    </>
  );
}

function Review(question: AnsweredQuestion) {
  const { options = [], correctOptions = [], format, marksToAll } = question;
  const given = listIn(question.answer);
  function list(title: string, ids: string[], isRight: boolean) {
    return (
      <div className={classes.marked} data-mark={isRight ? 'right' : 'wrong'}>
        <div>
          <Tag tone={isRight ? 'teal' : 'red'}>{title}</Tag>
        </div>
        {ids.map((id, at) => (
          <div key={id} className={classes.labelled}>
            <strong>{at + 1}</strong>
            <RichText text={options.find((option) => option.id === id)?.text ?? ''} format={format} />
          </div>
        ))}
      </div>
    );
  }
  const isRight = outcomeOf(question, given) === 'right';
  return (
    <>
      {given.length > 0 && list(t('Your order'), given, isRight)}
      {!isRight && list(t('Right order'), correctOptions, true)}
      {marksToAll &&
        given.length === 0 &&
        options.map(({ id, text }) => <RichText key={id} text={text} format={format} />)}
    </>
  );
}

export const ordering: KindView = {
  legend: msg('Tap the items in order, from first to last'),
  Input: Items,
  Review,
  press: toggleOption,
};
