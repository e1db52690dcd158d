import { Text } from '@mantine/core';
import { t } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { formatClockTime } from '@/lib/format';
import { headlineOf } from './headline';
import { type TestResult } from './outcomes';
import { VerdictKey } from './verdict-key';
import classes from './result.module.css';

export function Summary(result: TestResult) {
  const { review, timeTaken, endedBy, analysis } = result;
  return (
    <section aria-label={t('Your score')} className={classes.summary}>
      <dl className={classes.headline}>
        {headlineOf(result).map(({ label, value, note }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <strong>{value}</strong> {note}
            </dd>
          </div>
        ))}
      </dl>
      <VerdictKey review={review} figureOf={(questions) => questions.length} />
      <Text size="sm" c="dimmed">
        {analysis.lostMarks > 0
          ? t('You lost {count, plural, one {# mark} other {# marks}} to negative marking.', {
              count: analysis.lostMarks,
            })
          : t('You lost nothing to negative marking.')}{' '}
        {t(endedBy === 'deadline' ? 'Time taken: {time}, until the time ran out.' : 'Time taken: {time}.', {
          time: formatClockTime(timeTaken / SECOND),
        })}
      </Text>
    </section>
  );
}
