import { Center, Loader } from '@mantine/core';
import { t } from '#shared/text/messages';

export function PageLoader({ height = '60dvh' }: { height?: string }) {
  return (
    <Center component="output" h={height} aria-label={t('Loading')}>
      <Loader />
    </Center>
  );
}
