import { t } from '#shared/text/messages';
import { formatCount } from '@/lib/format';
import { Panel } from '../panel';
import { Chart, GridLine, scale } from './chart';
import type { TestResult } from './outcomes';
import classes from './result.module.css';

const [HEIGHT, TOP, BASE] = [200, 28, 176];
const MOST_LABELS = 7;

export function Distribution({ marks, analysis }: TestResult) {
  const { distribution: bands, averageMarks, topTenthMarks, topMarks } = analysis;
  const first = bands[0];
  const last = bands.at(-1);
  if (!first || !last) return null;
  const own = bands.findLast(({ from }) => from <= marks) ?? first;
  const most = Math.max(...bands.map(({ count }) => count));
  const y = scale([0, most], [BASE, TOP]);
  const left = 12 + 7 * formatCount(most).length;
  const step = (first.to - first.from) * Math.ceil(bands.length / MOST_LABELS);
  const labels = [...bands.map(({ from }) => from), last.to].filter((mark) => mark % step === 0);

  return (
    <Panel
      title={t('Where you stand')}
      text={t(
        'Candidates by marks. The average was {average}, the top tenth averaged {topTenth}, and the highest was {highest}.',
        { average: averageMarks, topTenth: topTenthMarks, highest: topMarks },
      )}
    >
      <Chart
        label={t('Candidates by marks. You scored {marks}.', { marks })}
        height={HEIGHT}
        columns={[t('Marks'), t('Candidates')]}
        rows={bands.map((band) => [
          t(band === own ? '{from} to {to} (you)' : '{from} to {to}', { from: band.from, to: band.to }),
          formatCount(band.count),
        ])}
      >
        {(width) => {
          const x = scale([first.from, last.to], [left, width - 14]);
          const you = x(Math.max(marks, first.from));
          return (
            <>
              {[0, most].map((count) => (
                <GridLine key={count} y={y(count)} left={left} right={width - 14}>
                  {formatCount(count)}
                </GridLine>
              ))}
              {bands.map((band) => {
                const height = band.count && Math.max(2, BASE - y(band.count));
                return (
                  <rect
                    key={band.from}
                    x={x(band.from) + 1}
                    y={BASE - height}
                    width={Math.max(1, x(band.to) - x(band.from) - 2)}
                    height={height}
                    rx={2}
                    data-verdict={band === own ? 'right' : 'left'}
                  />
                );
              })}
              {labels.map((mark) => (
                <text key={mark} x={x(mark)} y={BASE + 18} textAnchor="middle">
                  {mark}
                </text>
              ))}
              <line x1={you} x2={you} y1={TOP - 8} y2={BASE} className={classes.marker} />
              <text
                x={Math.min(Math.max(you, 40), width - 40)}
                y={13}
                textAnchor="middle"
                className={classes.strong}
              >
                {t('You: {marks}', { marks })}
              </text>
            </>
          );
        }}
      </Chart>
    </Panel>
  );
}
