import type { ComponentType } from 'react';
import { matchPath, matchRoutes, type RouteObject } from 'react-router-dom';
import { OAUTH_CONTINUE_PATH } from '#shared/accounts/auth/providers';
import { PracticeGate } from '@/features/assessment/practice/practice-gate';
import HomePage from '@/features/discovery/home/home-page';
import { serverLazy } from '@/lib/server-lazy';
import { NotFound } from '@/ui/not-found';
import { Redirect } from '@/ui/redirect';
import { RequireLogin } from './require-login';

const publicPage = (paths: string[], Component: ComponentType & { preload: () => Promise<void> }) =>
  paths.map((path): RouteObject => ({ path, Component, handle: Component.preload }));

/** A page that only the browser renders. Its code is fetched when it is first visited. */
const page = (paths: string[], download: () => Promise<{ default: ComponentType }>) =>
  publicPage(paths, serverLazy(download));

const NotesPage = serverLazy(() => import('@/features/learning/reading/notes-page'));
const SlidesPage = serverLazy(() => import('@/features/learning/reading/slides-page'));

const COURSE = '/:stream/:course';

const CERTIFICATION = `${COURSE}/certification/:certificationId`;

/** The server renders these, for visitors. None of them may depend on its address's query. */
const PUBLIC_PAGES: RouteObject[] = [
  ...['/', '/home', '/home/:streamName'].map((path) => ({ path, element: <HomePage /> })),
  ...publicPage(
    [COURSE],
    serverLazy(() => import('@/features/learning/course/course-page')),
  ),
  ...publicPage(
    [`${COURSE}/:chapter/:lecture`],
    serverLazy(() => import('@/features/learning/lecture/lecture-page')),
  ),
  ...publicPage([`${COURSE}/notes/:chapter`], NotesPage),
  ...publicPage([`${COURSE}/ppts/:chapter`], SlidesPage),
  ...publicPage(
    [`${COURSE}/tests/:chapter/:test`],
    serverLazy(() => import('@/features/assessment/tests/overview/test-page')),
  ),
  ...publicPage(
    ['/certifications'],
    serverLazy(() => import('@/features/assessment/certificates/certification/list-page')),
  ),
  ...publicPage(
    ['/faculty'],
    serverLazy(() => import('@/features/discovery/faculty/faculty-page')),
  ),
  ...publicPage(
    ['/faculty/:name'],
    serverLazy(() => import('@/features/discovery/faculty/teacher-page')),
  ),
  ...publicPage(
    ['/recommended-books'],
    serverLazy(() => import('@/features/discovery/site/books-page')),
  ),
  ...publicPage(
    ['/about'],
    serverLazy(() => import('@/features/discovery/site/about-page')),
  ),
  ...publicPage(
    ['/pages/:slug'],
    serverLazy(() => import('@/features/discovery/site/extra-page')),
  ),
  ...publicPage(
    ['/careers'],
    serverLazy(() => import('@/features/discovery/careers/careers-page')),
  ),
  ...publicPage(
    ['/donate'],
    serverLazy(() => import('@/features/discovery/site/donate-page')),
  ),
  ...publicPage(
    ['/terms-of-use', '/privacy-policy', '/refund-policy'],
    serverLazy(() => import('@/features/discovery/site/legal-page')),
  ),
  ...publicPage(
    ['/fuel'],
    serverLazy(() => import('@/features/commerce/fuel/fuel-page')),
  ),
  ...publicPage(
    ['/bundles/:id'],
    serverLazy(() => import('@/features/learning/course/bundle-page')),
  ),
  ...publicPage(
    ['/coins'],
    serverLazy(() => import('@/features/commerce/coins/coins-page')),
  ),
  { path: '/contact-us', element: <Redirect to="/support" /> },
  { path: '*', element: <NotFound /> },
];

const OPEN_PAGES: RouteObject[] = [
  // main.tsx leaves this address before the app starts.
  { path: OAUTH_CONTINUE_PATH, element: null },
  { path: '/notes', Component: NotesPage },
  { path: '/ppts/:chapterId', Component: SlidesPage },
  ...page(
    [`${COURSE}/quiz/:chapter`, `${COURSE}/quiz`, '/quiz/:quizName'],
    () => import('@/features/assessment/quiz/quiz-page'),
  ),
  ...page(
    ['/verify-certificate', '/verify-certificate/:publicId'],
    () => import('@/features/assessment/certificates/verify-page'),
  ),
  ...page(['/search'], () => import('@/features/discovery/search/search-page')),
  ...page(['/support'], () => import('@/features/community/support/support-page')),
  ...page(['/unsubscribe'], () => import('@/features/community/notifications/unsubscribe-page')),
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
  ...page(['/timetable'], () => import('@/features/teaching/classes/timetable-page')),
  ...page(['/my-doubts'], () => import('@/features/teaching/doubts/my-doubts-page')),
  ...page(['/my-doubts/:id'], () => import('@/features/teaching/doubts/doubt-page')),
  ...page(['/revise'], () => import('@/features/learning/revision/revise-page')),
  ...page(['/downloads'], () => import('@/features/learning/offline/downloads-page')),
  ...page(['/history'], () => import('@/features/learning/library/history-page')),
  ...page(['/notifications'], () => import('@/features/community/notifications/notifications-page')),
  ...page(
    ['/announcements', '/announcements/:id'],
    () => import('@/features/teaching/announcements/announcements-page'),
  ),
  ...page(['/staff', '/staff/:section/*'], () => import('./staff/staff-page')),
  ...page(['/settings'], () => import('@/features/accounts/settings/settings-page')),
];

const PRACTICE_PAGES = [
  ...page(['/practice'], () => import('@/features/assessment/practice/practice-page')),
  ...page(['/practice/report'], () => import('@/features/assessment/practice/report-page')),
  ...page(['/practice/sets/:id'], () => import('@/features/assessment/practice/set-page')),
];

export const ROUTES: RouteObject[] = [
  ...PUBLIC_PAGES,
  ...OPEN_PAGES,
  { element: <RequireLogin />, children: PROTECTED_PAGES },
  { element: <PracticeGate />, children: [{ element: <RequireLogin />, children: PRACTICE_PAGES }] },
];

/**
 * Call before the first render, since React keeps a Suspense fallback up for a while once it has shown it.
 */
export const preloadPage = async (pathname: string) =>
  (matchRoutes(ROUTES, pathname)?.[0]?.route.handle as (() => Promise<void>) | undefined)?.();

export function matchPage(pathname: string) {
  const match = matchRoutes(ROUTES, pathname)?.at(-1);
  return { isPublic: !!match && PUBLIC_PAGES.includes(match.route), params: match?.params ?? {} };
}

/** A running test is shown without the site's header and footer. */
export const isTestScreen = (pathname: string) => TEST_PATHS.some((path) => matchPath(path, pathname));

export const isStaffScreen = (pathname: string) => !!matchPath('/staff/*', pathname);

/** Nothing may interrupt a test or a payment. */
export const isUninterruptible = (pathname: string) =>
  isTestScreen(pathname) || PAYMENT_PATHS.some((path) => matchPath(path, pathname));
