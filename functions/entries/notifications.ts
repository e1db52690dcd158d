import { getNews } from '../discovery/get-news';
import { clearNotifications } from '../notifications/clear-notifications';
import { listNotifications } from '../notifications/list-notifications';
import { setMuted } from '../notifications/set-muted';
import { serve } from '../platform/http/serve';

export const handler = serve([clearNotifications, getNews, listNotifications, setMuted]);
