import { Button, Drawer, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { sumOf } from '#shared/sum';
import { t } from '#shared/text/messages';
import { rich } from '@/lib/rich';
import { useRestoreFocus } from '@/lib/use-restore-focus';
import { Dialog } from '@/ui/dialog';
import { Legend } from './palette';
import type { Exam } from './use-exam';
import classes from './exam.module.css';

interface Props {
  exam: Exam;
  onClose: () => void;
}

/** `onLeave` is what the student was about to do. */
export function UnsavedDialog({ exam, onLeave, onClose }: Props & { onLeave: () => void }) {
  function leave(settle: () => void) {
    settle();
    onClose();
    onLeave();
  }
  return (
    <Dialog title={t('Save your answer?')} size="24rem" onClose={onClose}>
      <Text>
        {t('Your change to question {number} counts only if you save it.', { number: exam.place + 1 })}
      </Text>
      <Group justify="end" gap="xs" mt="md">
        <Button variant="default" onClick={() => leave(() => exam.goTo(exam.place))}>
          {t('Discard')}
        </Button>
        <Button color="teal" data-autofocus onClick={() => leave(() => exam.save())}>
          {t('Save')}
        </Button>
      </Group>
    </Dialog>
  );
}

export function SectionFullDialog({ exam: { section }, onClose }: Props) {
  return (
    <Dialog title={t('No more answers in this section')} size="24rem" onClose={onClose}>
      <Text>
        {t(
          '{name} counts {count, plural, one {# answer} other {# answers}}, and you have saved that many. To answer this question, first use Clear Response on another.',
          { name: section.name, count: section.answerAny ?? 0 },
        )}
      </Text>
      <Button fullWidth mt="md" data-autofocus onClick={onClose}>
        {t('OK')}
      </Button>
    </Dialog>
  );
}

export function SummaryDialog({ exam: { sections, sectionEnd, section, submit }, onClose }: Props) {
  const answered = sumOf(sections, (each) => each.answered);
  const total = sumOf(sections, ({ answerAny, questionCount }) => answerAny ?? questionCount);
  return (
    <Dialog title={t('Submit the test?')} size="44rem" onClose={onClose}>
      <Stack>
        <Text>
          {rich(
            'You have answered <b>{answered} of {total, plural, one {# question} other {# questions}}</b>. Nothing can be changed after you submit.',
            { answered, total, b: (text) => <strong>{text}</strong> },
          )}
          {sectionEnd &&
            section !== sections.at(-1) &&
            ` ${t('This ends the whole test, with the sections still to come.')}`}
        </Text>
        <div className={classes.summary}>
          {sections.map(({ name, count }) => (
            <section key={name} aria-label={name}>
              <Title order={3} mb="xs">
                {name}
              </Title>
              <Legend count={count} />
            </section>
          ))}
        </div>
        <Group justify="end" gap="xs" className={classes.confirm}>
          <Button variant="default" data-autofocus onClick={onClose}>
            {t('Keep writing')}
          </Button>
          <Button
            onClick={() => {
              onClose();
              submit();
            }}
          >
            {t('Submit')}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}

export function PaletteDrawer({ onClose, children }: { onClose: () => void; children: ReactNode }) {
  useRestoreFocus();
  return (
    <Drawer.Root opened position="right" size="20rem" onClose={onClose}>
      <Drawer.Overlay />
      <Drawer.Content>
        <Drawer.Header component="div" py="xs" pr="xs">
          <Drawer.Title fw={700} fz="lg">
            {t('Questions')}
          </Drawer.Title>
          <Drawer.CloseButton aria-label={t('Close')} size={44} iconSize={22} />
        </Drawer.Header>
        <Drawer.Body>{children}</Drawer.Body>
      </Drawer.Content>
    </Drawer.Root>
  );
}
