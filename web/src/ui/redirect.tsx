import { Navigate, type NavigateProps } from 'react-router-dom';
import { PageLoader } from './page-loader';

/** Takes this page's place in the history. It stays on screen while the next page is fetched, so it is not blank. */
export function Redirect(destination: Pick<NavigateProps, 'to' | 'state'>) {
  return (
    <>
      <Navigate {...destination} replace />
      <PageLoader />
    </>
  );
}
