import { type ReactNode, useState } from 'react';
import { isCutOff } from '@/lib/connection';
import { LoadError } from './load-error';

export interface LoadedProps<Data> {
  query: {
    data: Data | undefined;
    isError: boolean;
    error: unknown;
    isFetched?: boolean;
    refetch: () => unknown;
  };
  what: string;
  skeleton: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A query's three faces. What has loaded once stays on screen when a later refresh fails. */
export function Loaded<Data>({ query, what, skeleton, children }: LoadedProps<Data>) {
  const [isRetrying, setRetrying] = useState(false);
  if (query.data !== undefined) return children(query.data);

  async function retry() {
    setRetrying(true);
    await query.refetch();
    setRetrying(false);
  }
  // A retry clears the error. The app makes them by itself, also whenever a part mounts, so on a hung link one is
  // under way most of the time.
  const hasFailed = query.isError || (query.isFetched && isCutOff() && !isRetrying);
  return hasFailed ? <LoadError what={what} error={query.error} onRetry={retry} /> : skeleton;
}
