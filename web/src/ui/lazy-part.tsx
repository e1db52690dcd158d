import { type ComponentType, lazy } from 'react';
import { t } from '#shared/text/messages';
import { withTimeout } from '@/lib/timeout';
import { LoadError } from './load-error';

/** A part of a page whose code is downloaded when it is first shown. If that fails, the rest of the page stays. */
export function lazyPart<Props extends object>(
  what: string,
  download: () => Promise<{ default: ComponentType<Props> }>,
) {
  const Failed = () => <LoadError what={t(what)} onRetry={() => location.reload()} />;
  return lazy<ComponentType<Props>>(() => withTimeout(download()).catch(() => ({ default: Failed })));
}
