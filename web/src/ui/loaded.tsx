import { type ReactNode, useState } from 'react';
import { isOfflineNow } from '@/lib/connection';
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

/** Renders a query's loading, error or data state. Loaded data stays on screen when a refetch fails. */
export function Loaded<Data>({ query, what, skeleton, children }: LoadedProps<Data>) {
  const [isRetrying, setRetrying] = useState(false);
  if (query.data !== undefined) return children(query.data);

  async function retry() {
    setRetrying(true);
    await query.refetch();
    setRetrying(false);
  }
  // A retry clears the error. The app retries by itself, also whenever a component mounts, so on a hung
  // connection a retry is in flight most of the time.
  const hasFailed = query.isError || (query.isFetched && isOfflineNow() && !isRetrying);
  return hasFailed ? <LoadError what={what} error={query.error} onRetry={retry} /> : skeleton;
}
