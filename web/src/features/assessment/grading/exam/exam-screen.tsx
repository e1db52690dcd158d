import { ActionIcon, Button, Group, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCalculator, IconLayoutGrid } from '@tabler/icons-react';
import { Suspense, useEffect, useState } from 'react';
import type { Answer, Attempt } from '#shared/assessment/grading/api';
import { isAnswered } from '#shared/assessment/grading/marking';
import { msg, t } from '#shared/text/messages';
import { Question } from '@/features/assessment/questions/question';
import type { RunningTest } from '@/lib/offline/running-tests';
import { useAtLeast } from '@/lib/screen';
import { Page } from '@/ui/page';
import { Redirect } from '@/ui/redirect';
import { Countdown } from '../attempt/countdown';
import { Calculator, preloadCalculator } from '../attempt/lazy-calculator';
import { SaveState } from '../attempt/save-state';
import { Submitting } from '../attempt/submitting';
import { resultPathOf } from '../paths';
import { Analysing } from '../waiting';
import { Actions } from './actions';
import { PaletteDrawer, SectionFullDialog, SummaryDialog, UnsavedDialog } from './dialogs';
import { AllNotices, NewNotice } from './notices';
import { Palette } from './palette';
import { SectionTabs } from './section-tabs';
import { TimeUp } from './time-up';
import { type Exam, useExam } from './use-exam';
import classes from './exam.module.css';

const MODE_NAMES = {
  counted: undefined,
  practice: msg('Practice: not ranked'),
  preview: msg('Preview: not ranked'),
};

interface Props {
  test: RunningTest;
  paper: Attempt;
}

function ExamLayout({ test, paper, exam }: Props & { exam: Exam }) {
  const { sheet, question, place, section, sectionEnd } = exam;
  const onDesktop = useAtLeast('md');
  const [overlay, setOverlay] = useState<'palette' | 'summary' | 'full' | { onLeave: () => void }>();
  const [isCalculating, calculating] = useDisclosure();
  const close = () => setOverlay(undefined);
  const finish = () => setOverlay('summary');

  const leave = (onLeave: () => void) => (exam.isUnsaved ? setOverlay({ onLeave }) : onLeave());
  function goTo(other: number) {
    close();
    if (other !== place) leave(() => exam.goTo(other));
  }
  const choose = (answer: Answer) =>
    exam.isSectionFull && isAnswered(answer) ? setOverlay('full') : exam.choose(answer);

  const modeName = MODE_NAMES[test.test?.mode ?? 'counted'];
  const palette = <Palette section={section} current={place} goTo={goTo} />;
  return (
    <Page title={test.title}>
      <div className={classes.top}>
        <div className={classes.bar}>
          <div className={classes.name}>
            <Title size="h3" lineClamp={1} style={{ wordBreak: 'break-all' }}>
              {test.title}
            </Title>
            <Text size="xs" c="dimmed" truncate>
              {modeName ? t(modeName) : test.course.name}
            </Text>
          </div>
          <Countdown deadline={sheet.deadline} serverNow={sheet.serverNow} />
          {paper.calculator && (
            <ActionIcon
              aria-label={t('Calculator')}
              aria-pressed={isCalculating}
              onClick={calculating.toggle}
            >
              <IconCalculator />
            </ActionIcon>
          )}
          <Button variant="default" px="sm" onClick={() => leave(finish)}>
            {t('Submit')}
          </Button>
        </div>
        <div className={classes.bar}>
          <SectionTabs exam={exam} goTo={goTo} />
          {!onDesktop && (
            <ActionIcon
              variant="default"
              radius="md"
              aria-label={t('All questions')}
              onClick={() => setOverlay('palette')}
            >
              <IconLayoutGrid />
            </ActionIcon>
          )}
        </div>
        {sectionEnd && (
          <Group className={classes.sectionClock} gap="xs">
            {t('This section ends in')}
            <Countdown
              deadline={sectionEnd}
              serverNow={sheet.serverNow}
              label={t('Time left in this section')}
            />
          </Group>
        )}
        <NewNotice {...test} />
      </div>
      <div className={classes.layout}>
        <div className={classes.paper}>
          <div style={{ visibility: exam.isUnsaved && sheet.pendingCount === 0 ? 'hidden' : undefined }}>
            <SaveState {...sheet} />
          </div>
          <Question
            key={question.id}
            question={question}
            title={t('Question {number} of {total}', { number: place + 1, total: paper.questions.length })}
            answer={exam.answer}
            onAnswer={choose}
            hasKeypad
          />
          <AllNotices {...test} />
          <Actions exam={exam} goTo={goTo} onFinish={finish} />
        </div>
        <div className={classes.side}>
          <Suspense>{isCalculating && <Calculator onClose={calculating.close} />}</Suspense>
          {onDesktop && <div className={classes.panel}>{palette}</div>}
        </div>
      </div>
      {overlay === 'palette' && !onDesktop && <PaletteDrawer onClose={close}>{palette}</PaletteDrawer>}
      {overlay === 'summary' && <SummaryDialog exam={exam} onClose={close} />}
      {overlay === 'full' && <SectionFullDialog exam={exam} onClose={close} />}
      {typeof overlay === 'object' && <UnsavedDialog exam={exam} {...overlay} onClose={close} />}
    </Page>
  );
}

export function ExamScreen({ test, paper }: Props) {
  const exam = useExam(test, paper);
  useEffect(() => (paper.calculator ? preloadCalculator() : undefined), [paper.calculator]);
  if (!exam?.sheet.isOpen) return <Redirect to={resultPathOf(test)} />;

  const { sheet, isTimeUp, sectionEnd, section } = exam;
  if (!sheet.submission.isIdle)
    return <Submitting sheet={sheet} onBack={isTimeUp ? undefined : sheet.submission.reset} />;
  if (isTimeUp)
    return test.endsAtClose ? <TimeUp test={test} pendingCount={sheet.pendingCount} /> : <Analysing />;
  // A dialog about one timed section must not stay open over the next.
  return <ExamLayout key={sectionEnd && section.start} test={test} paper={paper} exam={exam} />;
}
