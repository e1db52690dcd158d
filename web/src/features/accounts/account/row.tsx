import { Button, Group, Text } from '@mantine/core';
import { t } from '#shared/text/messages';
import classes from './row.module.css';

interface Props {
  label: string;
  value?: string;
  /** Each button's label and handler. A button without a handler is left out. */
  actions: Record<string, (() => void) | false | undefined>;
}

export function Row({ label, value, actions }: Props) {
  return (
    <Group justify="space-between" gap="xs" py="xs" className={classes.row}>
      <div style={{ minWidth: 0 }}>
        <Text size="xs" c="dimmed">
          {label}
        </Text>
        <Text>{value || t('None yet')}</Text>
      </div>
      <Group gap="xs" ml="auto">
        {Object.entries(actions).map(
          ([action, run]) =>
            run && (
              <Button
                key={action}
                variant="default"
                px="sm"
                aria-label={`${action} ${label.toLowerCase()}`}
                onClick={run}
              >
                {action}
              </Button>
            ),
        )}
      </Group>
    </Group>
  );
}
