import { t } from '#shared/text/messages';
import { formatCount } from '@/lib/format';
import { Panel } from '../panel';
import { useSeries } from '../queries';
import { Chart, GridLine, scale } from './chart';
import { formatPercentile, type TestResult } from './outcomes';
import classes from './result.module.css';

const [HEIGHT, TOP, BASE, LEFT] = [180, 24, 154, 32];
const PITCH = 64;
const LETTER_WIDTH = 7;

const shorten = (name: string, most: number) =>
  name.length > most
    ? `…${Array.from(name)
        .slice(1 - most)
        .join('')}`
    : name;

export function Trend(current: TestResult) {
  const points = useSeries(current.course.id).tests.flatMap(({ id, name, sitting }) => {
    // The series can lag behind this result by minutes.
    const isCurrent = id === current.test.id && current.test.mode === 'counted';
    const { marks, maxMarks, rank, percentile } = (isCurrent ? current : sitting?.result) ?? {};
    return rank === undefined || percentile === undefined
      ? []
      : { id, name, marks, maxMarks, rank, percentile, isCurrent };
  });
  if (points.length < 2) return null;
  const y = scale([0, 100], [BASE, TOP]);

  return (
    <Panel title={t('Across the series')} text={t('Your percentile in each test that you sat for a rank.')}>
      <Chart
        label={t('Your percentile in each test')}
        height={HEIGHT}
        minWidth={LEFT + points.length * PITCH}
        columns={[t('Test'), t('Marks'), t('Rank'), t('Percentile')]}
        rows={points.map(({ name, marks, maxMarks, rank, percentile }) => [
          name,
          `${marks}/${maxMarks}`,
          formatCount(rank),
          formatPercentile(percentile),
        ])}
      >
        {(width) => {
          const pitch = (width - LEFT) / points.length;
          const x = (index: number) => LEFT + pitch * (index + 0.5);
          return (
            <>
              {[0, 50, 100].map((level) => (
                <GridLine key={level} y={y(level)} left={LEFT} right={width}>
                  {level}
                </GridLine>
              ))}
              <polyline
                points={points.map(({ percentile }, index) => `${x(index)},${y(percentile)}`).join(' ')}
                className={classes.line}
              />
              {points.map(({ id, name, percentile, isCurrent }, index) => (
                <g key={id} transform={`translate(${x(index)})`} textAnchor="middle">
                  <circle cy={y(percentile)} r={isCurrent ? 6 : 4} data-verdict="right" />
                  <text y={y(percentile) - 11} className={classes.strong}>
                    {formatPercentile(percentile)}
                  </text>
                  <text y={BASE + 18}>{shorten(name, Math.floor(pitch / LETTER_WIDTH))}</text>
                </g>
              ))}
            </>
          );
        }}
      </Chart>
    </Panel>
  );
}
