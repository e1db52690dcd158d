import { Navigate, type NavigateProps } from 'react-router-dom';
import { PageLoader } from './page-loader';

/**
 * Replaces this page in the history. It stays rendered while the next page loads, so the screen is not blank.
 */
export function Redirect(destination: Pick<NavigateProps, 'to' | 'state'>) {
  return (
    <>
      <Navigate {...destination} replace />
      <PageLoader />
    </>
  );
}
