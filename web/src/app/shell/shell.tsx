import { type ComponentType, lazy, Suspense } from 'react';
import { useLocation, useRoutes } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { isOfflineNow } from '@/lib/connection';
import { useInvalidations } from '@/lib/invalidations';
import { withTimeout } from '@/lib/timeout';
import { BrowserOnly } from '@/ui/browser-only';
import { PageLoader } from '@/ui/page-loader';
import { isStaffScreen, isTestScreen, isUninterruptible, ROUTES } from '../routes';
import { ErrorBoundary } from './error-boundary';
import { Footer } from './footer';
import { Header } from './header';
import { Overlays } from './overlays';
import { RunningTests } from './running-tests';
import { SiteNotice } from './site-notice';
import { useScrollReset } from './use-scroll-reset';
import classes from './shell.module.css';

const OFFLINE_SUPPORT_DELAY = 2 * SECOND;

const nothing = { default: () => null };

const whenIdle = () =>
  new Promise((resolve) => setTimeout(resolve, isOfflineNow() ? 0 : OFFLINE_SUPPORT_DELAY));

// Loaded late, so that the page's own downloads go first. The page works without offline support.
const OfflineSupport = lazy<ComponentType<{ quiet: boolean }>>(() =>
  whenIdle()
    .then(() => import('@/features/learning/offline/offline-support'))
    .catch(() => nothing),
);

const StaffFrame = lazy(() => withTimeout(import('../staff/staff-frame')));

export function Shell() {
  const page = useRoutes(ROUTES);
  const { pathname } = useLocation();
  const isFramed = !isTestScreen(pathname);
  const isStaff = isStaffScreen(pathname);
  useScrollReset();
  useInvalidations();
  return (
    <ErrorBoundary resetKey={pathname}>
      <a className={classes.skip} href="#content">
        {t('Skip to content')}
      </a>
      {isStaff && (
        <Suspense fallback={<div className={classes.headerSpace} />}>
          <StaffFrame />
        </Suspense>
      )}
      {isFramed && !isStaff && <Header />}
      <div className={isStaff ? classes.besideStaffMenu : undefined}>
        {isFramed && <SiteNotice />}
        {isFramed && <RunningTests />}
        <BrowserOnly>
          <Suspense>
            <OfflineSupport quiet={isUninterruptible(pathname)} />
          </Suspense>
        </BrowserOnly>
        <main id="content" className={classes.main}>
          <ErrorBoundary resetKey={pathname}>
            <Suspense fallback={<PageLoader />}>{page}</Suspense>
          </ErrorBoundary>
        </main>
      </div>
      {isFramed && !isStaff && <Footer />}
      <Overlays />
    </ErrorBoundary>
  );
}
