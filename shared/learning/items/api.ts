import * as z from 'zod';
import { itemId, lectureSeconds, emptyObject, offsetCursor, pageOf, time } from '../../api/fields';
import { BYTES_TYPE } from '../../api/http';
import { operations } from '../../api/operation';
import { lectureCard, startSeconds } from '../../content/catalog/fields';
import { VIDEO_KEY_PATH } from '../../content/media/protection';
import { DOWNLOADS_PER_CHECK } from '../offline/rules';

const ofItem = z.object({ id: itemId });
const completed = z.array(z.string()).describe("The ids of the course's completed items");

const openedItem = z.object({
  url: z.string().optional().describe('An HLS playlist or a PDF'),
  youtubeId: z.string().optional(),
  startSeconds,
  endSeconds: z.number().optional().describe("Where the course's next part of the same YouTube video begins"),
  captions: z.array(z.object({ language: z.string(), url: z.string() })),
  chapterMarks: z
    .array(z.object({ seconds: z.number(), title: z.string() }))
    .optional()
    .describe('Named moments, in order'),
  positionSeconds: z.number().describe('Where the student left off'),
  positionAt: time.optional().describe('When the student was at that position'),
  expiresAt: time.describe('When the media cookie lapses'),
});

const listed = z.object({
  id: z.string(),
  item: lectureCard.optional().describe('Absent if it has been removed'),
});

const keepUntil = time.describe('When the download ends, unless a later check extends it');

const downloadStanding = z.object({
  id: z.string(),
  ended: z.enum(['removed', 'downloads_off', 'locked']).optional().describe('Why the device must delete it'),
  keepUntil: keepUntil.optional(),
  url: z
    .string()
    .optional()
    .describe("The lecture's original playlist, which changes when its video is replaced"),
});

export type DownloadStanding = z.infer<typeof downloadStanding>;
export type ListedItem = z.infer<typeof listed>;
export type OpenedItem = z.infer<typeof openedItem>;

export const learningApi = operations({
  openItem: {
    summary:
      'Opens a lecture, notes or slides and sets its media cookie. A paid item needs Fuel or its course, and fails with `fuel_required` or `purchase_required`.',
    method: 'POST',
    path: '/api/learning/items/{id}/open',
    access: 'public',
    input: ofItem,
    output: openedItem,
  },
  renewAccess: {
    summary: 'Renews the media cookie of an item that is still open',
    method: 'POST',
    path: '/api/learning/items/{id}/renew',
    access: 'public',
    input: ofItem,
    output: openedItem.pick({ expiresAt: true, url: true, captions: true }),
  },
  openDownload: {
    summary:
      "Sets a lecture's media cookie for a download, without recording a viewing. It fails as opening does, and with `downloads_off` for a YouTube lecture or a course that allows none.",
    method: 'POST',
    path: '/api/learning/items/{id}/download',
    access: 'student',
    input: ofItem,
    output: openedItem
      .pick({ captions: true, chapterMarks: true })
      .extend({ url: z.string().describe('An HLS playlist'), keepUntil, now: time }),
  },
  checkDownloads: {
    summary: 'How long the device may keep each of these downloaded lectures, or why it may not',
    method: 'POST',
    path: '/api/learning/downloads/check',
    access: 'student',
    input: z.object({ ids: z.array(itemId).max(DOWNLOADS_PER_CHECK) }),
    output: z.object({ now: time, downloads: z.array(downloadStanding) }),
  },
  getVideoKey: {
    summary:
      "The 16 bytes of a paid video's AES-128 key, at the address that its playlists give. It needs the token, and no cookie will do.",
    method: 'GET',
    path: VIDEO_KEY_PATH,
    access: 'student',
    input: ofItem.extend({ version: z.string().regex(/^\w{1,64}$/) }),
    output: emptyObject,
    sends: BYTES_TYPE,
  },
  savePosition: {
    summary: 'Remembers how far into an opened lecture the student is, unless a later position is known',
    method: 'PUT',
    path: '/api/learning/items/{id}/position',
    access: 'student',
    input: ofItem.extend({
      seconds: lectureSeconds,
      at: time.min(0).optional().describe('When the student was there. Now, unless given.'),
    }),
    output: emptyObject,
  },
  completeItem: {
    summary: 'Marks a lecture, notes or slides as complete. This cannot be undone.',
    method: 'PUT',
    path: '/api/learning/items/{id}/completion',
    access: 'student',
    input: ofItem,
    output: emptyObject,
  },
  getProgress: {
    summary: 'What the student has completed in each course that they have begun',
    method: 'GET',
    path: '/api/learning/progress',
    access: 'student',
    input: emptyObject,
    output: z.object({
      courses: z.array(z.object({ id: z.string(), completed, lastLectureId: z.string().optional() })),
    }),
  },
  getContinueWatching: {
    summary: 'The lecture to go on with in each of the courses watched last',
    method: 'GET',
    path: '/api/learning/continue',
    access: 'student',
    input: emptyObject,
    output: z.object({
      lectures: z.array(
        lectureCard.unwrap().extend({ positionSeconds: z.number(), coursePercentage: z.number() }),
      ),
    }),
  },
  listHistory: {
    summary: 'The lectures that the student has opened, the latest first',
    method: 'GET',
    path: '/api/learning/history',
    access: 'student',
    input: z.object({ cursor: offsetCursor }),
    output: pageOf(listed.extend({ openedAt: time, positionSeconds: z.number().optional() })),
  },
  clearHistory: {
    summary: 'Forgets which lectures the student has opened, and their positions. What is complete stays so.',
    method: 'DELETE',
    path: '/api/learning/history',
    access: 'student',
    input: emptyObject,
    output: emptyObject,
  },
  listBookmarks: {
    summary: "The ids of the student's bookmarked items, newest first",
    method: 'GET',
    path: '/api/learning/bookmarks',
    access: 'student',
    input: emptyObject,
    output: z.object({ ids: z.array(z.string()) }),
  },
  getBookmarked: {
    summary: "The student's bookmarked items, newest first",
    method: 'GET',
    path: '/api/learning/bookmarked',
    access: 'student',
    input: emptyObject,
    output: z.object({ entries: z.array(listed) }),
  },
  addBookmark: {
    summary: 'Bookmarks an item, paid or not. Past 500 it fails with `too_many_bookmarks`.',
    method: 'PUT',
    path: '/api/learning/bookmarks/{id}',
    access: 'student',
    input: ofItem,
    output: emptyObject,
  },
  removeBookmark: {
    summary: 'Removes a bookmark, if there is one',
    method: 'DELETE',
    path: '/api/learning/bookmarks/{id}',
    access: 'student',
    input: ofItem,
    output: emptyObject,
  },
});
