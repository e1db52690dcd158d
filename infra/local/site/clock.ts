import { Hono } from 'hono';
import { html } from 'hono/html';
import * as z from 'zod';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { CLOCK_AHEAD_HEADER } from '../addresses';
import type { Cloud } from '../types';

const MAX_ADVANCE = 3660 * DAY;

const STEPS = {
  '10 minutes': 10 * MINUTE,
  '1 hour': HOUR,
  '1 day': DAY,
  '7 days': 7 * DAY,
  '30 days': 30 * DAY,
};

const advanceRequest = z.object({ advanceMs: z.int().min(0).max(MAX_ADVANCE) });

/** Stored times must never be in the future, so the clock's offset is persisted across restarts. */
export const clockStore = ({ state }: Pick<Cloud, 'state'>) => state.store<number>('clock');

async function advanceClock(cloud: Cloud, milliseconds: number) {
  const { clock, functions } = cloud;
  clock.advance(milliseconds);
  await clockStore(cloud).put('ahead', clock.ahead);
  functions.runSchedules();
  await functions.idle();
}

/** Takes JSON from a script, and a form from the buttons on `/local`. */
export function clockRoutes(cloud: Cloud) {
  return new Hono()
    .get('/', (c) =>
      c.json({ now: cloud.clock.now() }, 200, { [CLOCK_AHEAD_HEADER]: String(cloud.clock.ahead) }),
    )
    .post('/', async (c) => {
      const isForm =
        c.req.header('content-type') === 'application/x-www-form-urlencoded' && !!c.req.header('origin');
      const sent: unknown = isForm
        ? { advanceMs: Number((await c.req.parseBody()).advanceMs) }
        : await c.req.json().catch(() => undefined);
      const { data } = advanceRequest.safeParse(sent);
      if (!data) {
        const message = `advanceMs: Give a whole number of milliseconds, from 0 to ten years`;
        return c.json({ error: { code: 'invalid_input', message } }, 400);
      }
      await advanceClock(cloud, data.advanceMs);
      return isForm ? c.redirect('/local#clock', 303) : c.json({ now: cloud.clock.now() });
    });
}

export function clockPanel({ clock }: Cloud) {
  const time = new Date(clock.now()).toLocaleString('en-IN', {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone: 'Asia/Kolkata',
  });
  return html`<h2 id="clock">Clock</h2>
    <p>
      It is <strong>${time}</strong> IST in this academy. Moving the clock on runs what has come due, such as
      reminders and the end of a test. It never goes back. Reload any open page afterwards.
    </p>
    <form method="post" action="/local/clock">
      ${Object.entries(STEPS).map(([label, ms]) => html`<button name="advanceMs" value="${ms}">+ ${label}</button> `)}
    </form>`;
}
