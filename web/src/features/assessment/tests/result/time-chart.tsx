import { sumOf } from '#shared/sum';
import { t } from '#shared/text/messages';
import { formatClockTime } from '@/lib/format';
import { Panel } from '../panel';
import { Chart, GridLine, scale } from './chart';
import { type TestResult, verdictOf, VERDICTS } from './outcomes';
import { VerdictKey } from './verdict-key';
import classes from './result.module.css';

const [HEIGHT, TOP, BASE, LEFT] = [200, 10, 160, 44];

export function TimeChart({ review }: TestResult) {
  const longest = Math.max(
    1,
    ...review.flatMap(({ seconds = 0, averageSeconds = 0 }) => [seconds, averageSeconds]),
  );
  const ceiling = 60 * Math.ceil(longest / 60);
  const y = scale([0, ceiling], [BASE, TOP]);
  const hasAverages = review.some(({ averageSeconds }) => averageSeconds !== undefined);

  return (
    <Panel
      title={t('Time on each question')}
      text={
        t('In minutes and seconds.') +
        (hasAverages ? ` ${t('A line across a bar is the average of those who opened that question.')}` : '')
      }
    >
      <VerdictKey
        review={review}
        figureOf={(questions) => formatClockTime(sumOf(questions, ({ seconds = 0 }) => seconds))}
      />
      <Chart
        label={t('Time and outcome of each question')}
        height={HEIGHT}
        minWidth={LEFT + review.length * (review.length < 100 ? 17 : 25)}
        columns={[t('Question'), t('Outcome'), t('Your time'), t('Average')]}
        rows={review.map((question) => [
          question.number,
          t(VERDICTS[verdictOf(question)].name),
          formatClockTime(question.seconds ?? 0),
          question.averageSeconds === undefined ? '–' : formatClockTime(question.averageSeconds),
        ])}
      >
        {(width) => {
          const pitch = (width - LEFT) / review.length;
          const half = Math.min(16, pitch / 2 - 2);
          return (
            <>
              {[0, ceiling / 2, ceiling].map((seconds) => (
                <GridLine key={seconds} y={y(seconds)} left={LEFT} right={width}>
                  {formatClockTime(seconds)}
                </GridLine>
              ))}
              {review.map((question, index) => {
                const { id, number, seconds = 0, averageSeconds } = question;
                const verdict = verdictOf(question);
                return (
                  <g key={id} transform={`translate(${LEFT + pitch * (index + 0.5)})`} textAnchor="middle">
                    <rect
                      x={-half}
                      y={y(seconds)}
                      width={2 * half}
                      height={BASE - y(seconds)}
                      rx={2}
                      data-verdict={verdict}
                    />
                    {!!averageSeconds && (
                      <path d={`M${-half - 1} ${y(averageSeconds)}H${half + 1}`} className={classes.marker} />
                    )}
                    <text y={BASE + 16} data-verdict={verdict}>
                      {VERDICTS[verdict].sign}
                    </text>
                    <text y={BASE + 32} fontSize={10}>
                      {number}
                    </text>
                  </g>
                );
              })}
            </>
          );
        }}
      </Chart>
    </Panel>
  );
}
