import { Button, Group, Image, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { api } from '@/lib/api';
import { readPicture, toJpeg } from '@/lib/pictures';
import { FilePicker } from '../../file-picker';
import { FormError } from '../../form-error';

const QUALITY = 0.8;

interface Props {
  label: string;
  width: number;
  height: number;
  path: string;
  onChange: (path: string) => void;
}

export function PictureField({ label, width, height, path, onChange }: Props) {
  const upload = useMutation({
    mutationFn: async (file: File) =>
      api.siteStaff.addPicture({ jpeg: toJpeg(await readPicture(file), width, height, QUALITY) }),
    onSuccess: (stored) => onChange(stored.path),
  });
  return (
    <Stack gap="xs">
      <Group gap="xs">
        {path && <Image src={path} alt={label} w={64} radius="sm" />}
        <FilePicker accept="image/*" inputProps={{ 'aria-label': label }} onPick={upload.mutate}>
          {(props) => (
            <Button {...props} variant="default" px="sm" loading={upload.isPending}>
              {path ? 'Replace' : `Add a ${label.toLowerCase()}`}
            </Button>
          )}
        </FilePicker>
        {path && (
          <Button variant="subtle" px="sm" onClick={() => onChange('')}>
            Remove
          </Button>
        )}
      </Group>
      <FormError error={upload.error} />
    </Stack>
  );
}
