import { Button, Group } from '@mantine/core';
import type { Me } from '#shared/accounts/auth/api';
import { t } from '#shared/text/messages';
import { FilePicker } from '@/ui/file-picker';
import { FormError } from '@/ui/form-error';
import { Portrait } from '@/ui/portrait';
import { useSavePicture } from './queries';

export function Picture({ name, picture }: Me) {
  const save = useSavePicture();
  return (
    <>
      <Group>
        <Portrait name={name} photo={picture} size={88} />
        <FilePicker accept="image/*" inputProps={{ 'aria-label': t('Picture') }} onPick={save.mutate}>
          {(props) => (
            <Button {...props} variant="default" loading={save.isPending}>
              {picture ? t('Change picture') : t('Add a picture')}
            </Button>
          )}
        </FilePicker>
      </Group>
      <FormError error={save.error} />
    </>
  );
}
