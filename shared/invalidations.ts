/**
 * The invalidation channel notifies an open page that its student's data has changed. An invalidation holds
 * no data: the page refetches. Invalidations can be lost, so a waiting page also polls, and a page
 * that reconnects fetches every topic again.
 *
 * - Connect with `new WebSocket(`${config.realtimeUrl}?token=${accessToken}`)`. The handshake fails unless
 *   the token is of the account's current session.
 * - Each message from the server is an `Invalidation` as JSON: `{"topic":"orders"}`. Ignore unknown topics.
 * - Send `KEEP_ALIVE` every `KEEP_ALIVE_INTERVAL`, or the gateway closes the idle socket. It closes every
 *   socket after two hours regardless; reconnect with a fresh token.
 */
import { MINUTE } from './time';

/** `me` covers the coin balance and Fuel, with the coin history and the Fuel dashboard. */
export type InvalidationTopic = 'me' | 'orders' | 'notifications' | 'support' | 'doubts';

export interface Invalidation {
  topic: InvalidationTopic;
}

export const KEEP_ALIVE = 'ping';
export const KEEP_ALIVE_INTERVAL = 5 * MINUTE;
