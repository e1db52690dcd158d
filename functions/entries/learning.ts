import { addBookmark } from '../learning/items/add-bookmark';
import { clearHistory } from '../learning/items/clear-history';
import { completeItem } from '../learning/items/complete-item';
import { checkDownloads, openDownload } from '../learning/items/downloads';
import { getBookmarked } from '../learning/items/get-bookmarked';
import { getContinueWatching } from '../learning/items/get-continue-watching';
import { getProgress } from '../learning/items/get-progress';
import { getVideoKey } from '../learning/items/get-video-key';
import { listBookmarks } from '../learning/items/list-bookmarks';
import { listHistory } from '../learning/items/list-history';
import { openItem } from '../learning/items/open-item';
import { removeBookmark } from '../learning/items/remove-bookmark';
import { renewAccess } from '../learning/items/renew-access';
import { savePosition } from '../learning/items/save-position';
import { serve } from '../platform/http/serve';

export const handler = serve([
  addBookmark,
  completeItem,
  getContinueWatching,
  getProgress,
  getVideoKey,
  listBookmarks,
  getBookmarked,
  listHistory,
  openItem,
  openDownload,
  checkDownloads,
  clearHistory,
  removeBookmark,
  renewAccess,
  savePosition,
]);
