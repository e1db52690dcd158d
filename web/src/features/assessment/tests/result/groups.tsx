import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { AnalysisGroup } from '#shared/assessment/tests/fields';
import { msg, t } from '#shared/text/messages';
import { formatClockTime } from '@/lib/format';
import { FiguresTable } from '../figures-table';
import { Panel } from '../panel';
import classes from './result.module.css';

const COLLAPSED = 8;

const HEADINGS = {
  section: { title: msg('Sections'), table: msg('Marks by section'), column: msg('Section') },
  topic: { title: msg('Topics'), table: msg('Marks by topic'), column: msg('Topic') },
};

function Name({ group }: { group: AnalysisGroup }) {
  const { name, marks, maxMarks, averageMarks, topTenthMarks, right, wrong, left, partial, seconds } = group;
  const share = (value: number) => `${Math.min(100, Math.max(0, (100 * value) / (maxMarks || 1)))}%`;
  return (
    <>
      {name}
      <span className={classes.meter} aria-hidden>
        <span style={{ width: share(marks) }} />
        {averageMarks !== undefined && <i style={{ left: share(averageMarks) }} />}
        {topTenthMarks !== undefined && <b style={{ left: share(topTenthMarks) }} />}
      </span>
      <small className={classes.counts}>
        {t(
          partial > 0
            ? '{right} right, {partial} in part, {wrong} wrong, {left} left'
            : '{right} right, {wrong} wrong, {left} left',
          { right, partial, wrong, left },
        )}{' '}
        · {formatClockTime(seconds)}
      </small>
    </>
  );
}

/** Sections or topics, against the average and the top tenth. */
export function Groups({ by, groups }: { by: keyof typeof HEADINGS; groups: AnalysisGroup[] }) {
  const [showsAll, { open }] = useDisclosure(groups.length <= COLLAPSED);
  if (groups.length === 0) return null;
  const isCompared = groups.some(({ averageMarks }) => averageMarks !== undefined);
  return (
    <Panel
      title={t(HEADINGS[by].title)}
      text={isCompared && t('The bar is your marks. The line is the average, and the diamond the top tenth.')}
    >
      <FiguresTable
        label={t(HEADINGS[by].table)}
        columns={[t(HEADINGS[by].column), t('You'), ...(isCompared ? [t('Average'), t('Top tenth')] : [])]}
        rows={groups.slice(0, showsAll ? undefined : COLLAPSED).map((group) => [
          <Name key="name" group={group} />,
          <span key="marks">
            <strong>{group.marks}</strong>
            <small className={classes.counts}> {t('of {total}', { total: group.maxMarks })}</small>
          </span>,
          ...(isCompared ? [group.averageMarks, group.topTenthMarks] : []),
        ])}
      />
      {!showsAll && (
        <Button variant="default" onClick={open}>
          {t('Show all {count}', { count: groups.length })}
        </Button>
      )}
    </Panel>
  );
}
