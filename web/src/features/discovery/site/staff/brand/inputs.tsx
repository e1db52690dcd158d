import { Button, Group, Input, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { BRAND_COLOR } from '#shared/web-manifest';
import { messageOf } from '@/lib/api-error';
import { FilePicker } from '@/ui/file-picker';
import type { OwnInputProps } from '@/ui/staff/forms/fields';
import { uploadPicture } from './queries';
import { readIcon, readLogo } from './read-upload';
import classes from './brand.module.css';

/** A colour as people write it, with or without the `#`, in three digits or six. */
export function readColor(typed = '') {
  const digits = /^#?([0-9a-f]{6}|[0-9a-f]{3})$/.exec(typed.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

export function ColorInput({ onChange, ...props }: OwnInputProps) {
  return (
    <TextInput
      {...props}
      placeholder={BRAND_COLOR}
      onChange={(event) => onChange(event.currentTarget.value)}
      rightSectionWidth={48}
      rightSection={
        <input
          type="color"
          aria-label="Pick a colour"
          className={classes.picker}
          value={readColor(props.value) ?? BRAND_COLOR}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      }
    />
  );
}

function PictureInput({
  kind,
  isForDark,
  value,
  onChange,
  error,
  ...words
}: OwnInputProps & { kind: 'logo' | 'icon'; isForDark?: boolean }) {
  const upload = useMutation({
    mutationFn: async (file: File) =>
      uploadPicture(kind, await (kind === 'logo' ? readLogo : readIcon)(file)),
    onSuccess: (path) => onChange(path),
  });
  return (
    <Input.Wrapper
      {...words}
      size="md"
      labelElement="div"
      renderRoot={(root) => <fieldset {...root} />}
      className={classes.group}
      aria-label={words.label}
      error={upload.error ? messageOf(upload.error) : error}
      errorProps={{ role: 'alert' }}
    >
      <Group gap="xs" my={6}>
        {value && <img src={value} alt={words.label} className={classes.upload} data-dark={isForDark} />}
        <FilePicker
          accept="image/*"
          inputProps={{ 'aria-label': `${words.label} file` }}
          onPick={upload.mutate}
        >
          {(props) => (
            <Button {...props} variant="default" px="sm" loading={upload.isPending}>
              {value ? 'Replace' : 'Choose a picture'}
            </Button>
          )}
        </FilePicker>
        {value && (
          <Button variant="subtle" px="sm" onClick={() => onChange('')}>
            Remove
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}

export const LogoInput = (props: OwnInputProps) => <PictureInput {...props} kind="logo" />;

export const DarkLogoInput = (props: OwnInputProps) => <PictureInput {...props} kind="logo" isForDark />;

export const IconInput = (props: OwnInputProps) => <PictureInput {...props} kind="icon" />;
