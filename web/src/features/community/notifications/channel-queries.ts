import type { Channels } from '#shared/community/notifications/channels-api';
import { msg } from '#shared/text/messages';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { currentUserKey, useMe, usePersonalQuery } from '@/lib/me';
import { startPush } from '@/lib/push';
import { endPush } from '@/lib/push-device';
import { queryClient } from '@/lib/query-client';
import { useOptimisticSetting } from '@/lib/use-optimistic-setting';

const KEY = ['channels'];

const BLOCKED = msg(
  "Notifications are not allowed for this site. Allow them in your browser's settings, and try again.",
);
const REFUSED = msg(
  'This browser could not subscribe. Reload the page and try again, outside any private window.',
);

const refetch = () => queryClient.invalidateQueries({ queryKey: currentUserKey(KEY) });

const useChannel = (name: string, isOn: boolean, mutationFn: (isOn: boolean) => Promise<unknown>) =>
  useOptimisticSetting(name, isOn, { mutationFn, onSuccess: refetch });

export const useChannels = () => usePersonalQuery(KEY, api.channels.getChannels, { staleTime: 0 });

export const useMailChoice = ({ mail }: Channels) =>
  useChannel('mail', !!mail?.isOn, (isOn) => api.channels.setMail({ isOn }));

export const useMarketingChoice = ({ marketingAgreedAt }: Channels) =>
  useChannel('marketing', !!marketingAgreedAt, (isOn) => api.channels.setMarketing({ isOn }));

let asking: Promise<NotificationPermission> | undefined;

export function usePushChoice({ pushKey, pushEndpoint }: Channels) {
  const me = useMe().data;
  const choice = useChannel('push', !!pushEndpoint, async (isOn) => {
    if (!isOn) return api.channels.unsubscribeFromPush().then(endPush);
    if ((await asking) !== 'granted') throw new ApiError(400, 'push_blocked', BLOCKED);
    if (!me || !(await startPush(pushKey, me))) throw new ApiError(400, 'push_refused', REFUSED);
  });
  function choose(isOn: boolean) {
    // Safari prompts only from within the tap itself.
    if (isOn) asking = Notification.requestPermission();
    choice.choose(isOn);
  }
  return { ...choice, choose };
}
