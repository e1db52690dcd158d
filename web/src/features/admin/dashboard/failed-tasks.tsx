import { Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { formatDateTime, humanizeName } from '@/lib/format';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { ShowMore } from '@/ui/show-more';
import { Panel } from '@/ui/staff/panel';
import { useFailedTasks } from './queries';

export function FailedTasks() {
  const query = useFailedTasks();
  const retry = useMutation({
    mutationFn: (id: string) => saveAndRefetch(staffApi.dashboard.retryTask({ id })),
  });
  return (
    <Panel title="Failed tasks">
      <Stack gap="xs">
        <FormError error={retry.error} />
        <Loaded query={query} what="the failed tasks" skeleton={<Skeleton h={80} />}>
          {(tasks) =>
            tasks.length === 0 ? (
              <Text size="sm">None. Background work that has used up its tries would wait here.</Text>
            ) : (
              tasks.map(({ id, kind, createdAt, lastError }) => (
                <Group key={id} justify="space-between" wrap="nowrap" align="start">
                  <Stack gap={0} miw={0}>
                    <Text size="sm" fw={600}>
                      {humanizeName(kind)}, from {formatDateTime(createdAt)}
                    </Text>
                    {lastError && (
                      <Text component="details" size="sm" c="dimmed" className="breakable">
                        <summary>The error, for a developer</summary>
                        {lastError}
                      </Text>
                    )}
                  </Stack>
                  <Button
                    variant="default"
                    flex="none"
                    aria-label={`Retry: ${humanizeName(kind)}`}
                    loading={retry.isPending && retry.variables === id}
                    onClick={() => retry.mutate(id)}
                  >
                    Retry
                  </Button>
                </Group>
              ))
            )
          }
        </Loaded>
        <ShowMore query={query} />
      </Stack>
    </Panel>
  );
}
