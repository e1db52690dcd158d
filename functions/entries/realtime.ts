import { handleSocketEvent } from '../platform/invalidations/socket';
import { lambda } from '../platform/runtime';

export const handler = lambda(handleSocketEvent);
