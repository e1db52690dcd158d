import { type ComponentType, createElement, lazy } from 'react';
import { matchPath, matchRoutes, type RouteObject } from 'react-router-dom';
import { PracticeGate } from '@/features/assessment/practice/practice-gate';
import HomePage from '@/features/discovery/home/home-page';
import { withTimeout } from '@/lib/timeout';
import { NotFound } from '@/ui/not-found';
import { Redirect } from '@/ui/redirect';
import { RequireLogin } from './require-login';

/** A page that is fetched when first visited, at one or more paths. */
function page(paths: string[], download: () => Promise<{ default: ComponentType }>): RouteObject[] {
  const load = () => withTimeout(download());
  const Lazy = lazy(load);
  let Preloaded: ComponentType | undefined;
  const preload = async () => void (Preloaded = (await load()).default);
  const Component = () => createElement(Preloaded ?? Lazy);
  return paths.map((path) => ({ path, Component, handle: preload }));
}

const COURSE = '/:stream/:course';

const CERTIFICATION = `${COURSE}/certification/:certificationId`;

const OPEN_PAGES: RouteObject[] = [
  ...['/', '/home', '/home/:streamName'].map((path) => ({ path, element: <HomePage /> })),
  ...page([COURSE], () => import('@/features/learning/course/course-page')),
  ...page([`${COURSE}/:chapter/:lecture`], () => import('@/features/learning/lecture/lecture-page')),
  ...page([`${COURSE}/notes/:chapter`, '/notes'], () => import('@/features/learning/reading/notes-page')),
  ...page(
    [`${COURSE}/ppts/:chapter`, '/ppts/:chapterId'],
    () => import('@/features/learning/reading/slides-page'),
  ),
  ...page(
    [`${COURSE}/quiz/:chapter`, `${COURSE}/quiz`, '/quiz/:quizName'],
    () => import('@/features/assessment/quiz/quiz-page'),
  ),
  ...page([`${COURSE}/tests/:chapter/:test`], () => import('@/features/assessment/tests/overview/test-page')),
  ...page(['/certifications'], () => import('@/features/assessment/certificates/certification/list-page')),
  ...page(
    ['/verify-certificate', '/verify-certificate/:publicId'],
    () => import('@/features/assessment/certificates/verify-page'),
  ),
  ...page(['/search'], () => import('@/features/discovery/search/search-page')),
  ...page(['/faculty'], () => import('@/features/discovery/faculty/faculty-page')),
  ...page(['/faculty/:name'], () => import('@/features/discovery/faculty/teacher-page')),
  ...page(['/recommended-books'], () => import('@/features/discovery/site/books-page')),
  ...page(['/about'], () => import('@/features/discovery/site/about-page')),
  ...page(['/careers'], () => import('@/features/discovery/careers/careers-page')),
  ...page(['/donate'], () => import('@/features/discovery/site/donate-page')),
  ...page(
    ['/terms-of-use', '/privacy-policy', '/refund-policy'],
    () => import('@/features/discovery/site/legal-page'),
  ),
  ...page(['/fuel'], () => import('@/features/commerce/fuel/fuel-page')),
  ...page(['/bundles/:id'], () => import('@/features/learning/course/bundle-page')),
  ...page(['/coins'], () => import('@/features/commerce/coins/coins-page')),
  ...page(['/support'], () => import('@/features/community/support/support-page')),
  { path: '/contact-us', element: <Redirect to="/support" /> },
  ...page(['/forum-signin'], () => import('@/features/accounts/account/forum-sign-on-page')),
  ...page(['/login'], () => import('@/features/accounts/auth/login-page')),
  ...page(
    ['/registration-success', '/registeration-success'],
    () => import('@/features/accounts/auth/registered-page'),
  ),
  ...page(['/login/return'], () => import('@/features/accounts/auth/return-page')),
  ...page(['/user-verification'], () => import('@/features/accounts/account/verification-page')),
  ...page(['/user-management'], () => import('@/features/accounts/auth/account-action-page')),
];

const TEST_PATHS = ['/questions', '/questions/:quizName', `${CERTIFICATION}/test`];

const PAYMENT_PATHS = ['/address', '/payment', '/confirm-payment'];

const PROTECTED_PAGES = [
  ...page(['/account'], () => import('@/features/accounts/account/account-page')),
  ...page(TEST_PATHS, () => import('@/features/assessment/grading/attempt/attempt-page')),
  ...page(
    ['/result', '/result/:quizName', `${COURSE}/result/:chapter`],
    () => import('@/features/assessment/quiz/result-page'),
  ),
  ...page(['/test-result/:name'], () => import('@/features/assessment/tests/result/result-page')),
  ...page(
    [`${COURSE}/certification`],
    () => import('@/features/assessment/certificates/certification/purchase-page'),
  ),
  ...page(
    [`${CERTIFICATION}/test-instruction`],
    () => import('@/features/assessment/certificates/certification/instruction-page'),
  ),
  ...page(
    [`${CERTIFICATION}/result`],
    () => import('@/features/assessment/certificates/certification/result-page'),
  ),
  ...page(
    [`${COURSE}/certificates`, `${COURSE}/view-certificate`],
    () => import('@/features/assessment/certificates/course-certificates-page'),
  ),
  ...page(['/my-certificates'], () => import('@/features/assessment/certificates/my-certificates-page')),
  ...page(['/my-courses'], () => import('@/features/assessment/certificates/my-courses-page')),

  ...page(['/address'], () => import('@/features/commerce/orders/checkout/address-page')),
  ...page(['/payment'], () => import('@/features/commerce/orders/checkout/payment-page')),
  ...page(['/confirm-payment'], () => import('@/features/commerce/orders/checkout/result-page')),
  ...page(['/redeem'], () => import('@/features/commerce/products/redeem-page')),
  ...page(['/purchases'], () => import('@/features/commerce/orders/purchases/purchases-page')),
  ...page(['/bookmarks'], () => import('@/features/learning/library/bookmarks-page')),
  ...page(['/my-notes'], () => import('@/features/learning/notebook/my-notes-page')),
  ...page(['/revise'], () => import('@/features/learning/revision/revise-page')),
  ...page(['/downloads'], () => import('@/features/learning/offline/downloads-page')),
  ...page(['/history'], () => import('@/features/learning/library/history-page')),
  ...page(['/notifications'], () => import('@/features/community/notifications/notifications-page')),
  ...page(['/staff', '/staff/:section/*'], () => import('./staff/staff-page')),
  ...page(['/settings'], () => import('@/features/accounts/settings/settings-page')),
];

const PRACTICE_PAGES = [
  ...page(['/practice'], () => import('@/features/assessment/practice/practice-page')),
  ...page(['/practice/report'], () => import('@/features/assessment/practice/report-page')),
  ...page(['/practice/sets/:id'], () => import('@/features/assessment/practice/set-page')),
];

export const ROUTES: RouteObject[] = [
  ...OPEN_PAGES,
  { element: <RequireLogin />, children: PROTECTED_PAGES },
  { element: <PracticeGate />, children: [{ element: <RequireLogin />, children: PRACTICE_PAGES }] },
  { path: '*', element: <NotFound /> },
];

/**
 * Call before the first render, since React keeps a Suspense fallback up for a while once it has shown it.
 */
export const preloadPage = async (pathname: string) =>
  (matchRoutes(OPEN_PAGES, pathname)?.[0]?.route.handle as (() => Promise<void>) | undefined)?.();

/** A running test is shown without the site's header and footer. */
export const isTestScreen = (pathname: string) => TEST_PATHS.some((path) => matchPath(path, pathname));

export const isStaffScreen = (pathname: string) => !!matchPath('/staff/*', pathname);

/** Nothing may interrupt a test or a payment. */
export const isUninterruptible = (pathname: string) =>
  isTestScreen(pathname) || PAYMENT_PATHS.some((path) => matchPath(path, pathname));
