import { Anchor, Badge, Button, type ButtonProps } from '@mantine/core';
import { IconArrowLeft, IconUpload } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { StudioCourse } from '#shared/api/studio';
import { UPLOAD_KINDS, type UploadKind } from '#shared/studio/uploads';
import { FilePicker } from '../../ui/file-picker';

export function Label({
  color,
  children,
}: {
  color: 'teal' | 'orange' | 'blue' | 'red';
  children: ReactNode;
}) {
  return (
    <Badge variant="light" color={color} radius="sm" tt="none" fz="xs" flex="none">
      {children}
    </Badge>
  );
}

const STATES = {
  draft: ['blue', 'Draft'],
  published: ['teal', 'Published'],
  changed: ['orange', 'Unpublished changes'],
} as const;

export function StateLabel({ state }: Pick<StudioCourse, 'state'>) {
  const [color, text] = STATES[state];
  return <Label color={color}>{text}</Label>;
}

export function BackLink({ to, children }: { to: string; children: ReactNode }) {
  return (
    <Anchor
      component={Link}
      to={to}
      size="sm"
      display="inline-flex"
      mih={44}
      style={{ alignItems: 'center', gap: 4, alignSelf: 'start' }}
    >
      <IconArrowLeft size={16} aria-hidden />
      {children}
    </Anchor>
  );
}

/** PowerPoint files can be chosen, so that their authors are told what to do. */
const acceptOf = (kind: UploadKind) =>
  [...UPLOAD_KINDS[kind].extensions, ...(kind === 'document' ? ['ppt', 'pptx'] : [])].map(
    (each) => `.${each}`,
  );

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
