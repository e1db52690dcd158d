import { t } from '#shared/text/messages';
import { formatCount } from '@/lib/format';
import { formatPercentile, type TestResult } from './outcomes';

/** The figures at the top of a result, and on its score card. */
export function headlineOf({
  marks,
  maxMarks,
  rank,
  candidates = 0,
  percentile,
  analysis,
  test,
}: TestResult) {
  const figures = [{ label: t('Marks'), value: String(marks), note: t('of {total}', { total: maxMarks }) }];
  if (rank === undefined || percentile === undefined) return figures;
  figures.push(
    {
      label: test.mode === 'practice' ? t('Would have ranked') : t('Rank'),
      value: formatCount(rank),
      note: t('of {total}', { total: formatCount(candidates) }),
    },
    { label: t('Percentile'), value: formatPercentile(percentile), note: t('of {total}', { total: 100 }) },
  );
  if (analysis.gateScore !== undefined)
    figures.push({
      label: t('GATE score'),
      value: String(analysis.gateScore),
      note: t('of {total}', { total: formatCount(1000) }),
    });
  return figures;
}
