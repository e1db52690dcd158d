import { useMutation } from '@tanstack/react-query';
import { api } from '@/lib/api';
import { refetchTopic } from '@/lib/invalidations';
import { usePersonalQuery } from '@/lib/me';

/** The courses and bundles that the student holds or has held. */
export const useHoldings = () =>
  usePersonalQuery(['me', 'products'], async () => (await api.entitlements.listHoldings()).products);

export const useRedeemCode = () =>
  useMutation({
    mutationFn: (code: string) => api.entitlements.redeemCode({ code }),
    onSuccess: () => refetchTopic('me'),
  });
