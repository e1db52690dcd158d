import { IconLock } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import { t } from '#shared/text/messages';
import type { Exam } from './use-exam';
import classes from './exam.module.css';

export function SectionTabs({ exam, goTo }: { exam: Exam; goTo: (place: number) => void }) {
  const { sections, section: current, sectionEnd } = exam;
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    const tab = row.current?.querySelector<HTMLElement>(`[data-start="${current.start}"]`);
    if (tab) row.current?.scrollTo({ left: tab.offsetLeft - tab.offsetHeight });
  }, [current.start]);

  return (
    <nav ref={row} aria-label={t('Sections')} className={classes.tabs}>
      {sections.map(({ name, start, answered, answerAny, questionCount }) => {
        const isCurrent = start === current.start;
        const isLocked = sectionEnd !== undefined && !isCurrent;
        return (
          <button
            key={start}
            type="button"
            data-start={start}
            aria-current={isCurrent}
            disabled={isLocked}
            onClick={() => isCurrent || goTo(start)}
          >
            <strong>
              {isLocked && <IconLock size={14} title={t('Locked')} />} {name}
            </strong>{' '}
            <small>
              {t(answerAny ? '{answered} of any {total} answered' : '{answered} of {total} answered', {
                answered,
                total: answerAny || questionCount,
              })}
            </small>
          </button>
        );
      })}
    </nav>
  );
}
