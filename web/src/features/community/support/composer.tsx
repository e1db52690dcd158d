import { ActionIcon, Group, Stack, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconPhoto, IconSend, IconX } from '@tabler/icons-react';
import type { SyntheticEvent } from 'react';
import { MAX_MESSAGE_LENGTH } from '#shared/community/support/rules';
import { t } from '#shared/text/messages';
import { FilePicker } from '@/ui/file-picker';
import { FormError } from '@/ui/form-error';
import { WritingBox } from '@/ui/writing-box';
import type { Sending } from './queries';
import { useChosenImage } from './use-chosen-image';
import { draftOf, useDraftTo } from './use-message-draft';
import classes from './chat.module.css';

const COUNT_FROM = MAX_MESSAGE_LENGTH * 0.9;

interface Props {
  /** Whose conversation it is. */
  studentId: string;
  sending: Sending;
}

export function Composer({ studentId, sending }: Props) {
  const [draft, setDraft] = useDraftTo(studentId);
  const text = draft?.text ?? '';
  const setText = (typed: string) => setDraft(draftOf(typed));
  const image = useChosenImage();
  const onTouchScreen = useMediaQuery('(pointer: coarse)');
  const jpeg = image.data;
  const busy = sending.isPending || image.isPending;
  const tooLong = text.length > MAX_MESSAGE_LENGTH;
  const ready = !busy && !tooLong && !!(text.trim() || jpeg);

  function setImage(file?: File) {
    setDraft(draftOf(text));
    if (file) image.mutate(file);
    else image.reset();
  }

  function send(event?: SyntheticEvent) {
    event?.preventDefault();
    if (!ready || !draft) return;
    // The callbacks of `mutate` are skipped once the chat has closed, which would leave what was sent as a draft.
    sending.mutateAsync({ ...draft, jpeg }).then(
      () => {
        setText('');
        image.reset();
      },
      () => undefined,
    );
  }

  return (
    <Stack component="form" gap="xs" className={classes.composer} onSubmit={send}>
      <FormError error={image.error ?? sending.error} />
      {jpeg && (
        <Group justify="space-between" align="start" wrap="nowrap">
          <img className={classes.preview} src={`data:image/jpeg;base64,${jpeg}`} alt={t('Preview')} />
          {sending.isPending ? (
            <Text component="output" size="sm" c="dimmed" flex="none">
              {t('Uploading ...')}
            </Text>
          ) : (
            <ActionIcon aria-label={t('Remove the image')} onClick={() => setImage()}>
              <IconX size={20} aria-hidden />
            </ActionIcon>
          )}
        </Group>
      )}
      <Group gap={6} wrap="nowrap" align="end">
        <FilePicker accept="image/*" onPick={setImage}>
          {(props) => (
            <ActionIcon {...props} aria-label={t('Attach an image')} disabled={busy}>
              <IconPhoto size={22} aria-hidden />
            </ActionIcon>
          )}
        </FilePicker>
        <WritingBox
          flex={1}
          maxRows={4}
          aria-label={jpeg ? t('Caption') : t('Message')}
          placeholder={jpeg ? t('Add a caption') : t('Type a message')}
          value={text}
          error={tooLong}
          // Disabling it would close a phone's keyboard after every message.
          readOnly={sending.isPending}
          onChange={setText}
          onEnter={onTouchScreen ? undefined : send}
        />
        <ActionIcon
          type="submit"
          aria-label={t('Send')}
          variant="filled"
          color="red"
          disabled={!ready}
          loading={busy}
        >
          <IconSend size={20} aria-hidden />
        </ActionIcon>
      </Group>
      {text.length >= COUNT_FROM && (
        <Text size="xs" ta="right" c={tooLong ? 'var(--mantine-color-error)' : 'dimmed'}>
          {tooLong && `${t('Too long for one message:')} `}
          {text.length} / {MAX_MESSAGE_LENGTH}
        </Text>
      )}
    </Stack>
  );
}
