import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, type To } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { questionsPath, resultPathOf } from '@/features/assessment/grading/paths';
import { formatZonedTime } from '@/lib/format';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { LocalText } from '@/ui/local-text';
import { Panel } from '../panel';
import { TimeUntil } from '../time-until';
import { Reminders } from './reminders';
import { TimeNotes } from './time-notes';
import { INSTRUCTIONS_SEARCH, nextMode, openSitting, type Visit } from './visit';

function LinkButton({ to, isMain, children }: { to: To; isMain: boolean; children: ReactNode }) {
  return (
    <Button component={Link} to={to} variant={isMain ? 'filled' : 'default'}>
      {children}
    </Button>
  );
}

/** Leads to the instructions. While the test is locked, the paywall stands in for it. */
function StartButton({ visit, label, isMain = true }: { visit: Visit; label: string; isMain?: boolean }) {
  const { prompt } = useAuthPrompt();
  if (visit.isLocked) return null;
  return visit.entry ? (
    <LinkButton to={{ search: INSTRUCTIONS_SEARCH }} isMain={isMain}>
      {label}
    </LinkButton>
  ) : (
    <Button variant={isMain ? 'filled' : 'default'} onClick={() => prompt('login')}>
      {t('Login to take this test')}
    </Button>
  );
}

/** What the student can do about the test now. */
export function EntryCard(visit: Visit) {
  const { test, phase, entry, clockLead } = visit;
  const { counted, practice } = entry ?? {};
  const running = openSitting(visit);
  const mode = nextMode(visit);
  const subject = { kind: 'test', title: test.name, course: test.course } as const;

  if (running) {
    return (
      <Panel
        title={t('Your test is running')}
        text={t('The clock has not stopped. Your saved answers are waiting.')}
      >
        <LinkButton to={questionsPath({ ...subject, ...running })} isMain>
          {t('Resume')}
        </LinkButton>
      </Panel>
    );
  }
  if (mode === 'counted' && phase === 'upcoming') {
    return (
      <Panel title={t('Opens in')}>
        <TimeUntil time={test.opensAt ?? 0} clockLead={clockLead} />
        <TimeNotes {...visit} />
        <Reminders {...visit} />
        <StartButton visit={visit} label={t('Read the instructions')} isMain={false} />
      </Panel>
    );
  }
  if (mode === 'counted') {
    return (
      <Panel title={t('Open now')} text={t('You have one sitting that counts for a rank.')}>
        <TimeNotes {...visit} />
        <StartButton visit={visit} label={t('Start')} />
      </Panel>
    );
  }
  if (!mode) {
    const due = t('Results are due on {date}.', { date: formatZonedTime(test.resultsAt ?? 0) });
    return counted ? (
      <Panel title={t('Your answers are in')} text={`${due} ${t('We will notify you.')}`} />
    ) : (
      <Panel
        title={t('This test has closed')}
        text={<LocalText>{`${due} ${t('You can then take it for practice.')}`}</LocalText>}
      />
    );
  }
  return (
    <Panel
      title={counted ? t('Your result is ready') : t('Take it for practice')}
      text={
        (counted ? `${t('You can also sit it again.')} ` : '') +
        t('A practice sitting is not ranked, but shows the rank that it would have had.')
      }
    >
      {counted && (
        <LinkButton to={resultPathOf({ ...subject, ...counted })} isMain>
          {t('See your result')}
        </LinkButton>
      )}
      <StartButton
        visit={visit}
        label={counted || practice ? t('Practise it again') : t('Start practice')}
        isMain={!counted}
      />
      {practice && (
        <LinkButton to={resultPathOf({ ...subject, ...practice })} isMain={false}>
          {t('Your last practice result')}
        </LinkButton>
      )}
    </Panel>
  );
}
