import { readFileSync } from 'node:fs';
import { inPackage } from '#infra/package-root';
import { MEDIA_ACCESS_LIFETIME } from '#shared/content/media/keys';
import { KEEP_ALIVE_INTERVAL } from '#shared/invalidations';
import { MINUTE, SECOND } from '#shared/time';
import { QUIZ_QUESTIONS } from '../api/academy';

/** What an active student is assumed to do in a month. Nothing here is measured. */
export const MONTH = {
  visits: 12,
  minutesWithPageOpen: 480,
  lectures: 20,
  minutesPerLecture: 15,
  quizzes: 4,
  revisionCards: 20,
  searches: 4,
  notes: 4,
  comments: 1,
  purchases: 0.05,
  certifications: 0.05,
};

/** A student who watches 40 hours, and comes every day. */
export const HEAVY_MONTH = { ...MONTH, visits: 30, minutesWithPageOpen: 2580, lectures: 160 };

export const videoMinutesOf = (month) => month.lectures * month.minutesPerLecture;

/** The web app's modules run only in a browser, so its intervals are read from their text. */
function intervalIn(file, name) {
  const source = readFileSync(inPackage('web/src/features', file), 'utf8');
  const found = new RegExp(`${name}(?: =|:) (?:(\\d+) \\* )?(SECOND|MINUTE)`).exec(source);
  if (!found) throw new Error(`${file} no longer sets ${name}. Tell this benchmark where it is.`);
  return (Number(found[1] ?? 1) * { SECOND, MINUTE }[found[2]]) / MINUTE;
}

/** In minutes. */
export const INTERVALS = {
  position: intervalIn('learning/lecture/player/use-saved-position.ts', 'SAVE_EVERY'),
  news: intervalIn('community/notifications/queries.ts', 'refetchInterval'),
  status: intervalIn('discovery/site/queries.ts', 'refetchInterval'),
  renewal: MEDIA_ACCESS_LIFETIME / 3 / MINUTE,
  keepAlive: KEEP_ALIVE_INTERVAL / MINUTE,
};

const each = (count, labels) => labels.map((label) => [label, count]);

/** `[operation, calls]` for one student's month. An operation may stand more than once. */
export const callsOfAMonth = (month) => [
  ...each(1, [
    'auth.startSession',
    'learning.listHistory',
    'learning.addBookmark',
    'plans.getFuelPlans',
    'site.getPaidContent',
    'site.getManifest',
    'catalog.getSalesPage',
  ]),
  ...each(month.visits, [
    'auth.getMe',
    'notifications.listNotifications',
    'notifications.getNews',
    'site.getStatus',
    'site.getSettings',
    'catalog.getCatalog',
    'catalog.getLatest',
    'discovery.getMaterials',
    'learning.getContinueWatching',
    'learning.getProgress',
    'learning.listBookmarks',
    'recommendations.recommend',
    'revision.getStanding',
    'revision.getMastery',
  ]),
  ['grading.listOpenAttempts', month.visits],
  ['notifications.getNews', month.minutesWithPageOpen / INTERVALS.news],
  ['site.getStatus', month.minutesWithPageOpen / INTERVALS.status],
  ...each(month.lectures, [
    'catalog.getCourse',
    'learning.openItem (paid video)',
    'learning.getVideoKey',
    'learning.getProgress',
    'learning.completeItem',
    'comments.listComments',
    'notebook.listLectureNotes',
    // Once on pausing, and once on leaving.
    'learning.savePosition',
    'learning.savePosition',
  ]),
  ['learning.savePosition', videoMinutesOf(month) / INTERVALS.position],
  ['learning.renewAccess (paid video)', videoMinutesOf(month) / INTERVALS.renewal],
  ...each(
    month.quizzes,
    ['getQuiz', 'getLeaderboards', 'startAttempt', 'getAttempt', 'submitAttempt', 'getResult'].map(
      (name) => `grading.${name}`,
    ),
  ),
  ['grading.saveAnswers', month.quizzes * QUIZ_QUESTIONS],
  ['revision.getDueCards', month.quizzes],
  ['revision.reviewCard', month.revisionCards],
  ['search.search', month.searches],
  ['search.suggest', 3 * month.searches],
  ['notebook.saveNote', month.notes],
  ['comments.postComment', month.comments],
  ...each(month.purchases, [
    'coupons.listCoupons',
    'orders.previewQuote',
    'orders.createOrder',
    'orders.confirmPayment',
    'orders.getOrder',
    'orders.getInvoice',
  ]),
  ['webhooks.receiveRazorpay', 3 * month.purchases],
  ...each(month.certifications, [
    'certificates.buy',
    'grading.startAttempt (certification)',
    'grading.submitAttempt (certification)',
  ]),
  ['grading.saveAnswers (certification)', 30 * month.certifications],
];
