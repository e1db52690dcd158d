import { Button, type ButtonProps } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import { UPLOAD_KINDS, type UploadKind } from '#shared/content/media/uploads';
import { FilePicker } from '@/ui/file-picker';

/** Unsupported formats can be chosen too, so that the author is told how to convert them. */
const UNSUPPORTED_EXTENSIONS: Partial<Record<UploadKind, string[]>> = {
  document: ['ppt', 'pptx'],
  questions: ['doc', 'odt', 'rtf', 'pdf', 'xls'],
};

const acceptOf = (kind: UploadKind) =>
  [...UPLOAD_KINDS[kind].extensions, ...(UNSUPPORTED_EXTENSIONS[kind] ?? [])].map((each) => `.${each}`);

interface Props extends ButtonProps, Pick<ComponentProps<typeof FilePicker>, 'onPick' | 'onPickSeveral'> {
  kinds: UploadKind[];
  /** A whole folder is chosen, in place of files. */
  folder?: boolean;
}

export function ChooseFiles({ kinds, folder, onPick, onPickSeveral, ...button }: Props) {
  return (
    <FilePicker
      accept={kinds.flatMap(acceptOf).join()}
      inputProps={folder ? ({ webkitdirectory: '' } as object) : undefined}
      onPick={onPick}
      onPickSeveral={onPickSeveral}
    >
      {(props) => (
        <Button
          variant="default"
          px="sm"
          leftSection={<IconUpload size={18} aria-hidden />}
          {...props}
          {...button}
        />
      )}
    </FilePicker>
  );
}
