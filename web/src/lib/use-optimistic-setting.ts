import { useForceUpdate } from '@mantine/hooks';
import { useMutation, type UseMutationOptions } from '@tanstack/react-query';

/**
 * A setting stored on the server, updated optimistically and rolled back to `saved` on failure. Changes under
 * one `name` are sent in order, so that the last one chosen is the last one saved.
 */
export function useOptimisticSetting<Value, Saved extends Value | undefined>(
  name: string,
  saved: Saved,
  options: UseMutationOptions<unknown, Error, Value>,
) {
  const change = useMutation({ ...options, scope: { id: name } });
  const redraw = useForceUpdate();
  return {
    chosen: change.isPending ? change.variables : saved,
    error: change.error,
    choose: (value: Value) => {
      change.mutate(value);
      // The mutation notifies React only on a timer, and until then a radio or a switch would spring back.
      redraw();
    },
  };
}
