import { Button, type ButtonProps } from '@mantine/core';
import { IconSpeakerphone } from '@tabler/icons-react';
import { useState } from 'react';
import type { Audience } from '#shared/teaching/announcements/fields';
import { Composer } from './composer';

interface Props extends Pick<ButtonProps, 'variant'> {
  audience: Audience;
  label: string;
}

/** Opens the composer, for the audience as it is at the tap. */
export function MessageButton({ audience, label, variant = 'default' }: Props) {
  const [chosen, setChosen] = useState<Audience>();
  return (
    <>
      <Button
        variant={variant}
        px="sm"
        leftSection={<IconSpeakerphone size={18} aria-hidden />}
        onClick={() => setChosen(audience)}
      >
        {label}
      </Button>
      {chosen && <Composer audience={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
