import { t } from '#shared/text/messages';
import { SUBSCRIPTION } from '@/features/commerce/plans/queries';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { personalKey, useUserId } from '@/lib/me';
import { notify } from '@/lib/notify';
import { queryClient } from '@/lib/query-client';
import { useOptimisticSetting } from '@/lib/use-optimistic-setting';

export function useBadge(saved?: number) {
  const queryKey = personalKey(useUserId(), SUBSCRIPTION);
  return useOptimisticSetting('badge', saved, {
    mutationFn: (badge: number) => api.fuel.setBadge({ badge }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey }),
    onError: (error) =>
      notify({ tone: 'error', message: `${t('Your badge was not saved.')} ${messageOf(error)}` }),
  });
}
