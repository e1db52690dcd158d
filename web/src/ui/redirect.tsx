import { createPath, Navigate, type NavigateProps } from 'react-router-dom';
import { setPageOutcome } from '@/lib/rendering';
import { PageLoader } from './page-loader';

/**
 * Replaces this page in the history. It stays rendered while the next page loads, so the screen is not blank.
 */
export function Redirect(destination: Pick<NavigateProps, 'to' | 'state'>) {
  if (import.meta.env.SSR) {
    const { to } = destination;
    setPageOutcome({ redirectTo: typeof to === 'string' ? to : createPath(to) });
    return <PageLoader />;
  }
  return (
    <>
      <Navigate {...destination} replace />
      <PageLoader />
    </>
  );
}
