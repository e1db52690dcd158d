import { clearNotifications } from '../community/notifications/clear-notifications';
import { listNotifications } from '../community/notifications/list-notifications';
import { setMuted } from '../community/notifications/set-muted';
import { getNews } from '../discovery/home/get-news';
import { serve } from '../platform/http/serve';

export const handler = serve([clearNotifications, getNews, listNotifications, setMuted]);
