import { Button, Group, Image, Input, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MAX_SITE_PICTURE } from '#shared/discovery/site/rules';
import { readPicture, toJpeg } from '@/lib/pictures';
import { staffApi } from '@/lib/staff-api';
import { FilePicker } from '../../file-picker';
import { FormError } from '../../form-error';

const QUALITIES = [0.8, 0.65, 0.5, 0.35, 0.2];

/** At the best quality that the server takes. Base64 has 4 characters for every 3 bytes. */
function toFittingJpeg(picture: ImageBitmap, width: number, height: number) {
  let jpeg = '';
  for (const quality of QUALITIES) {
    jpeg = toJpeg(picture, width, height, quality);
    if (jpeg.length * 0.75 <= MAX_SITE_PICTURE.bytes) break;
  }
  return jpeg;
}

interface Props {
  label: string;
  hint?: string;
  error?: ReactNode;
  width: number;
  height: number;
  path: string;
  onChange: (path: string) => void;
}

export function PictureField({ label, hint, error, width, height, path, onChange }: Props) {
  const isBanner = width > MAX_SITE_PICTURE.width || undefined;
  const upload = useMutation({
    mutationFn: async (file: File) =>
      staffApi.siteStaff.addPicture({
        jpeg: toFittingJpeg(await readPicture(file), width, height),
        isBanner,
      }),
    onSuccess: (stored) => onChange(stored.path),
  });
  return (
    <Stack gap="xs">
      <Group gap="xs">
        {path && <Image src={path} alt={label} w={isBanner ? '100%' : 64} radius="sm" />}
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
      {hint && <Input.Description size="md">{hint}</Input.Description>}
      {error && !path && <Input.Error size="md">Add a {label.toLowerCase()}</Input.Error>}
      <FormError error={upload.error} />
    </Stack>
  );
}
