import { SECOND } from '#shared/time';

function take(isWanted: (call: EarlyCall) => boolean) {
  const call = [...(window.prefetches ?? [])].find(isWanted);
  if (call) window.prefetches?.delete(call);
  return call;
}

/** A request that `head-start.ts` has already made, and which is still in flight or has failed. */
export const takePrefetchedResponse = (url: string) => take((call) => call.url === url)?.reply;

/** Query options that put an already prefetched response in the first render, without a refetch. */
export const prefetchedQueryOptions = <Data>(name: string) => ({
  initialData: () => take((call) => call.name === name && !!call.data)?.data as Data | undefined,
  initialDataUpdatedAt: () => Date.now() + SECOND,
});

// Prefetched responses that the first screen has not used by now would be stale.
setTimeout(() => window.prefetches?.clear(), 10 * SECOND);
