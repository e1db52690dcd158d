import { t } from '#shared/text/messages';
import { Waiting } from '@/ui/waiting';

export const Preparing = () => (
  <Waiting
    title={t('Preparing your test')}
    text={t('Note: Please do not refresh or navigate away from this page while your test is being prepared.')}
  />
);

export const Analysing = () => (
  <Waiting
    title={t('Analysing the results of the test')}
    text={t(
      'Note: Please do not press back button or close this page until the results are fully processed.',
    )}
  />
);
