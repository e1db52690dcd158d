import { recordJobEvent } from '../content/media/transcode/events';
import { lambda } from '../platform/runtime';

export const handler = lambda(recordJobEvent);
