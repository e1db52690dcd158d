import { recordJobEvent } from '../content/media/transcode/events';
import { recordMailEvent } from '../platform/mail-events';
import { lambda } from '../platform/runtime';

type ServiceEvent = Parameters<typeof recordJobEvent>[0] & Parameters<typeof recordMailEvent>[0];

export const handler = lambda((event: ServiceEvent) =>
  event.source === 'aws.ses' ? recordMailEvent(event) : recordJobEvent(event),
);
