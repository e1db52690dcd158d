import { ActionIcon, Button, Group, Image, Stack } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { type Icon, IconCamera, IconPhoto, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { MAX_PHOTOS } from '#shared/teaching/doubts/rules';
import { t } from '#shared/text/messages';
import { FilePicker } from '@/ui/file-picker';
import { FormError } from '@/ui/form-error';
import { MathBox } from './math-box';
import type { DoubtDraft } from './use-doubt-draft';

interface Props {
  label: string;
  placeholder?: string;
  draft: DoubtDraft;
  isSending: boolean;
  tools?: ReactNode;
  /** Called when the text changes. */
  onType?: () => void;
}

export function Composer({ draft, isSending, tools, onType, ...texts }: Props) {
  const { text, photos, adding } = draft;
  const onTouchScreen = useMediaQuery('(pointer: coarse)');
  const isBusy = isSending || adding.isPending;

  const picker = (name: string, Symbol: Icon, capture?: 'environment') => (
    <FilePicker accept="image/*" inputProps={{ capture }} onPickSeveral={(files) => adding.mutate(files)}>
      {(props) => (
        <Button
          {...props}
          variant="default"
          px="xs"
          disabled={isBusy || photos.length >= MAX_PHOTOS}
          leftSection={<Symbol size={18} aria-hidden />}
        >
          {name}
        </Button>
      )}
    </FilePicker>
  );

  return (
    <Stack gap="xs">
      <MathBox
        {...texts}
        value={text}
        readOnly={isSending}
        onChange={(typed) => {
          draft.setText(typed);
          onType?.();
        }}
        onPaste={({ clipboardData: { files, types } }) => {
          // A word processor puts a picture of the copied text beside the text.
          if (files.length > 0 && !types.includes('text/plain') && !isBusy) adding.mutate([...files]);
        }}
        tools={
          <>
            {onTouchScreen && picker(t('Camera'), IconCamera, 'environment')}
            {picker(t('Photo'), IconPhoto)}
            {tools}
          </>
        }
      />
      <FormError error={adding.error} />
      {photos.length > 0 && (
        <Group gap="xs">
          {photos.map((photo, at) => (
            <Group key={photo} gap={0} align="start" wrap="nowrap">
              <Image
                src={`data:image/jpeg;base64,${photo}`}
                alt={t('Attachment {number}', { number: at + 1 })}
                w={96}
                h={96}
                radius="md"
              />
              <ActionIcon
                aria-label={t('Remove attachment {number}', { number: at + 1 })}
                disabled={isBusy}
                onClick={() => draft.removePhoto(photo)}
              >
                <IconX size={20} aria-hidden />
              </ActionIcon>
            </Group>
          ))}
        </Group>
      )}
    </Stack>
  );
}
