import { Anchor } from '@mantine/core';
import { t } from '#shared/text/messages';
import { useMe } from '@/lib/me';

/** The student's coins. While they are not known it says so, since a zero would be false. */
export function Balance({ format }: { format: (coins: number) => string }) {
  const { data: me, isError, isFetching, refetch } = useMe();
  if (me) return format(me.coins);
  if (!isError || isFetching) return '…';
  return (
    <>
      {t('not known.')}{' '}
      <Anchor component="button" inherit onClick={() => void refetch()}>
        {t('Retry')}
      </Anchor>
    </>
  );
}
