import {
  getChannels,
  openUnsubscribe,
  setMail,
  setMarketing,
  subscribeToPush,
  unsubscribe,
  unsubscribeFromPush,
} from '../community/notifications/choose-channels';
import { clearNotifications } from '../community/notifications/clear-notifications';
import { listNotifications } from '../community/notifications/list-notifications';
import { setMuted } from '../community/notifications/set-muted';
import { getNews } from '../discovery/home/get-news';
import { serve } from '../platform/http/serve';
import {
  getAnnouncement,
  isTeachingInUse,
  listAnnouncements,
} from '../teaching/announcements/read-announcements';

export const handler = serve([
  clearNotifications,
  getAnnouncement,
  getChannels(isTeachingInUse),
  getNews,
  listAnnouncements,
  listNotifications,
  openUnsubscribe,
  setMail,
  setMarketing,
  setMuted,
  subscribeToPush,
  unsubscribe,
  unsubscribeFromPush,
]);
