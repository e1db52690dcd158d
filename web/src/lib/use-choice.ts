import { useForceUpdate } from '@mantine/hooks';
import { useMutation, type UseMutationOptions } from '@tanstack/react-query';

/**
 * A setting that the server keeps. A change shows as made while it is on its way, and falls back to `saved` if the
 * server refuses it. Changes under one `name` are sent in turn, so that the last one chosen is the last one saved.
 */
export function useChoice<Value, Saved extends Value | undefined>(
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
      // The mutation tells React only on a timer, and until then a radio or a switch would spring back.
      redraw();
    },
  };
}
