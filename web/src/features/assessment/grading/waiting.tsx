import { msg } from '#shared/text/messages';
import { Waiting } from '@/ui/waiting';

export const PREPARING = (
  <Waiting
    title={msg('Preparing your test')}
    text={msg(
      'Note: Please do not refresh or navigate away from this page while your test is being prepared.',
    )}
  />
);

export const ANALYSING = (
  <Waiting
    title={msg('Analysing the results of the test')}
    text={msg(
      'Note: Please do not press back button or close this page until the results are fully processed.',
    )}
  />
);
