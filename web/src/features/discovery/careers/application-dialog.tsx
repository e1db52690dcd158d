import { Button, FileInput, Progress, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconCircleCheck } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import {
  LECTURE_FORMATS,
  lectureProblem,
  MAX_LECTURE_MINUTES,
  MAX_RESUME_MB,
  RESUME_FORMATS,
  resumeProblem,
} from '#shared/discovery/careers/rules';
import { t } from '#shared/text/messages';
import { Dialog } from '@/ui/dialog';
import { FormError } from '@/ui/form-error';
import { Message } from '@/ui/message';
import { type Application, sendApplication } from './send-application';

const accepting = (formats: string[]) => formats.map((format) => `.${format}`).join(',');

export function ApplicationDialog({ onClose }: { onClose: () => void }) {
  const [percent, setPercent] = useState(0);
  const [closing] = useState(() => new AbortController());
  const send = useMutation({
    mutationFn: (application: Application) => sendApplication(application, closing.signal, setPercent),
  });
  const form = useForm<Application>({
    initialValues: { subjects: '', resume: null, lecture: null, link: '' },
    validate: {
      subjects: (subjects) => (subjects.trim() ? undefined : t('Tell us what you would teach.')),
      resume: resumeProblem,
      // The video's duration is checked on submit.
      lecture: (file, { link }) =>
        lectureProblem(file ? { name: file.name, size: file.size, seconds: 0 } : undefined, link.trim()),
      link: (link) =>
        /^(https:\/\/\S+)?$/.test(link.trim()) ? undefined : t('Enter a link that starts with https://'),
    },
  });

  function close() {
    closing.abort();
    onClose();
  }

  return (
    <Dialog title={t('Teach with us')} onClose={close}>
      {send.isSuccess ? (
        <Message
          icon={IconCircleCheck}
          tone="teal"
          level={3}
          title={t('We have your application')}
          text={t("Thank you. We will use your account's contact details to reach you.")}
        >
          <Button onClick={close}>{t('Done')}</Button>
        </Message>
      ) : (
        <Stack
          component="form"
          onSubmit={(event) => {
            event.preventDefault();
            if (!form.validate().hasErrors) send.mutate(form.getValues());
          }}
        >
          <TextInput
            label={t('Subjects you would teach')}
            maxLength={200}
            {...form.getInputProps('subjects')}
          />
          <FileInput
            label={t('{cv, select, other {Resume}}', { cv: '' })}
            size="md"
            description={t('PDF, DOC, DOCX or TXT, up to {size} MB', { size: MAX_RESUME_MB })}
            placeholder={t('Choose a file')}
            accept={accepting(RESUME_FORMATS)}
            {...form.getInputProps('resume')}
          />
          <FileInput
            label={t('Sample lecture')}
            size="md"
            description={t('Up to {minutes} minutes. Share a video over 1 GB by a link.', {
              minutes: MAX_LECTURE_MINUTES,
            })}
            placeholder={t('Choose a video')}
            clearable
            clearButtonProps={{ 'aria-label': t('Remove the video') }}
            accept={accepting(LECTURE_FORMATS)}
            {...form.getInputProps('lecture')}
          />
          <TextInput
            label={t('Or a link to the lecture')}
            inputMode="url"
            maxLength={500}
            {...form.getInputProps('link')}
          />
          {send.isPending && <Progress value={percent} aria-label={t('Uploading')} />}
          <FormError error={send.error} />
          <Button type="submit" loading={send.isPending}>
            {t('Send application')}
          </Button>
        </Stack>
      )}
    </Dialog>
  );
}
