import { Text, Title } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text/messages';
import { type ExamSection, type QuestionState, STATE_NAMES, STATES } from './sections';
import classes from './palette.module.css';

/** Each state has a shape of its own, as well as a colour. */
function StateShape({ state, children }: { state: QuestionState; children?: ReactNode }) {
  return (
    <span className={classes.shape} data-state={state}>
      {children}
      {state === 'answeredMarked' && <IconCheck className={classes.tick} stroke={4} aria-hidden />}
    </span>
  );
}

export function Legend({ count }: Partial<Pick<ExamSection, 'count'>>) {
  return (
    <ul className={classes.legend} aria-label={t('Legend')}>
      {STATES.map((state) => (
        <li key={state}>
          <StateShape state={state}>{count?.(state)}</StateShape> {t(STATE_NAMES[state])}
          {state === 'answeredMarked' && ` ${t('(it counts)')}`}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  section: ExamSection;
  current: number;
  goTo: (place: number) => void;
}

export function Palette({ section: { name, start, states, count, answerAny }, current, goTo }: Props) {
  return (
    <nav aria-label={t('Questions')} className={classes.palette}>
      <Legend count={count} />
      <div>
        <Title order={2} size="h3">
          {name}
        </Title>
        {answerAny && (
          <Text size="xs" c="dimmed">
            {t('Answer any {count} of these {total}', { count: answerAny, total: states.length })}
          </Text>
        )}
      </div>
      <div className={classes.keys}>
        {states.map((state, index) => (
          <button
            key={start + index}
            type="button"
            aria-label={`${start + index + 1}, ${t(STATE_NAMES[state]).toLowerCase()}`}
            aria-current={start + index === current}
            onClick={() => goTo(start + index)}
          >
            <StateShape state={state}>{start + index + 1}</StateShape>
          </button>
        ))}
      </div>
    </nav>
  );
}
