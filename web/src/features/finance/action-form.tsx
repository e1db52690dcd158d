import { Button, Group, Paper, Stack, Text, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { MAX_NOTE_LENGTH } from '#shared/finance/rules';
import { notify } from '@/lib/notify';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { useAction } from './queries';

export interface ActionProps {
  onClose: () => void;
}

interface Props extends ActionProps {
  /** The confirm button's label. */
  yes: string;
  /** What will happen. */
  text: string;
  label?: string;
  /** Returns the success message. */
  act: (reason: string) => Promise<string>;
  children?: ReactNode;
}

/** Every action asks why, for the audit log. A failure keeps what was typed. */
export function ActionForm({ yes, text, label = 'Reason', act, onClose, children }: Props) {
  const [reason, setReason] = useState('');
  const action = useAction(async () => {
    const message = await act(reason);
    notify({ tone: 'success', message });
    onClose();
  });
  return (
    <Paper
      component="form"
      aria-label={yes}
      withBorder
      p="sm"
      onSubmit={(event) => {
        event.preventDefault();
        action.mutate(undefined);
      }}
    >
      <Stack gap="sm">
        <Text size="sm">{text}</Text>
        {children}
        <Textarea
          label={label}
          size="md"
          rows={2}
          required
          withAsterisk={false}
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- it takes the place of the button that had the focus
          autoFocus
          maxLength={MAX_NOTE_LENGTH}
          value={reason}
          onChange={(event) => setReason(event.currentTarget.value)}
        />
        <FormError error={action.error} />
        <FormButtons type="submit" loading={action.isPending} onCancel={onClose}>
          {yes}
        </FormButtons>
      </Stack>
    </Paper>
  );
}

export interface ActionChoice {
  label: string;
  primary?: boolean;
  form: (onClose: () => void) => ReactNode;
}

/** A row of buttons, each of which is replaced by its form when pressed. */
export function Actions({ choices }: { choices: (ActionChoice | false | undefined)[] }) {
  // The choice itself is held in state, so that its form survives any refetch.
  const [chosen, choose] = useState<ActionChoice>();
  const offered = choices.filter((choice) => !!choice);
  if (chosen) return chosen.form(() => choose(undefined));
  return (
    offered.length > 0 && (
      <Group gap="xs">
        {offered.map((choice) => (
          <Button
            key={choice.label}
            variant={choice.primary ? 'filled' : 'default'}
            onClick={() => choose(choice)}
          >
            {choice.label}
          </Button>
        ))}
      </Group>
    )
  );
}
