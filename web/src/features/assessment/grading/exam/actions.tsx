import { Button } from '@mantine/core';
import { IconAlertTriangle, IconChevronLeft } from '@tabler/icons-react';
import { isAnswered } from '#shared/assessment/grading/marking';
import { t } from '#shared/text/messages';
import type { Exam } from './use-exam';
import classes from './exam.module.css';

interface Props {
  exam: Exam;
  /** Asks about an unsaved choice first. */
  goTo: (place: number) => void;
  onFinish: () => void;
}

export function Actions({ exam, goTo, onFinish }: Props) {
  const { previous, next, answer, isUnsaved } = exam;
  function saveAndNext(review: boolean) {
    exam.save({ review });
    if (next === undefined) onFinish();
    else exam.goTo(next);
  }
  return (
    <div className={classes.actions}>
      <output className={classes.unsaved}>
        {isUnsaved && (
          <>
            <IconAlertTriangle size={16} aria-hidden /> {t('Not saved yet. Choose Save & Next.')}
          </>
        )}
      </output>
      <div className={classes.buttons}>
        <Button
          variant="default"
          aria-label={t('Previous')}
          disabled={previous === undefined}
          onClick={() => goTo(previous ?? 0)}
        >
          <IconChevronLeft size={20} aria-hidden />
          <span className={classes.onDesktop}>{t('Previous')}</span>
        </Button>
        <Button
          variant="default"
          disabled={!isAnswered(answer) && !isUnsaved}
          onClick={() => exam.save({ answer: null })}
        >
          {t('Clear Response')}
        </Button>
        <Button variant="light" color="grape" onClick={() => saveAndNext(true)}>
          {t('Mark for Review & Next')}
        </Button>
        <Button color="teal" onClick={() => saveAndNext(false)}>
          {t('Save & Next')}
        </Button>
      </div>
    </div>
  );
}
