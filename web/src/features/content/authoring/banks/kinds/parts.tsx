import { ActionIcon, Button, Input, Stack } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export function Rows({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Stack gap={6}>
      <Input.Label labelElement="div" size="md">
        {label}
      </Input.Label>
      {children}
    </Stack>
  );
}

export function AddRow({ children, onClick }: { children: string; onClick: () => void }) {
  return (
    <Button variant="default" w="fit-content" onClick={onClick}>
      {children}
    </Button>
  );
}

export function RemoveRow({ label, ...props }: { label: string; disabled?: boolean; onClick: () => void }) {
  return (
    <ActionIcon aria-label={label} {...props}>
      <IconX size={18} />
    </ActionIcon>
  );
}
