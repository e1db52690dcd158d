import { Skeleton, Title } from '@mantine/core';
import { IconTargetArrow } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import type { PracticeOverview, PracticeSubject } from '#shared/assessment/practice/api';
import { PRACTICE_PATH, TOPIC_REPORT_PATH } from '#shared/assessment/practice/paths';
import { t } from '#shared/text/messages';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { useOverview } from './queries';
import classes from './practice.module.css';

interface Props {
  title: string;
  children: (
    subjects: [PracticeSubject, ...PracticeSubject[]],
    unfinished: PracticeOverview['unfinished'],
  ) => ReactNode;
}

export function OverviewFrame({ title, children }: Props) {
  return (
    <Page title={title}>
      <Title>{t('Practice')}</Title>
      <nav aria-label={t('Practice')} className={classes.tabs}>
        <NavLink to={PRACTICE_PATH} end>
          {t('New set')}
        </NavLink>
        <NavLink to={TOPIC_REPORT_PATH}>{t('Topic report')}</NavLink>
      </nav>
      <Loaded query={useOverview()} what={t('your practice')} skeleton={<Skeleton h={420} radius="lg" />}>
        {({ subjects: [first, ...others], unfinished }) =>
          first ? (
            children([first, ...others], unfinished)
          ) : (
            <EmptyState
              icon={IconTargetArrow}
              title={t('No questions yet')}
              text={t('Please look again later.')}
              action={t('Find a course')}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
