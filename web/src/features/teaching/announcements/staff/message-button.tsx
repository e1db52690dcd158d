import { Button } from '@mantine/core';
import { IconSpeakerphone } from '@tabler/icons-react';
import type { Audience } from '#shared/teaching/announcements/fields';

export function MessageButton({ label }: { audience: Audience; label: string }) {
  return (
    <Button variant="default" leftSection={<IconSpeakerphone size={18} aria-hidden />} disabled>
      {label}
    </Button>
  );
}
