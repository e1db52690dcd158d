import { hasRole } from '#shared/accounts/roles';
import { MAX_ANNOUNCEMENTS_A_DAY, MAX_DAYS_AHEAD } from '#shared/teaching/announcements/rules';
import { announcementsStaffApi } from '#shared/teaching/announcements/staff-api';
import { DAY, MINUTE } from '#shared/time';
import { listCoursesAndBundles } from '../../../accounts/people';
import { findRecipients, putDispatch, type Recipient } from '../../../community/notifications';
import { findCachedCatalog } from '../../../content/catalog';
import { audit } from '../../../platform/audit';
import { ApiError, Forbidden, InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { consumeRateLimit, type RateLimit } from '../../../platform/rate-limits';
import { RETRY, stableJson, transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { listTaughtBatches } from '../../batches';
import { authorizeAudience, getAudienceWithinLimit } from '../audience';
import { findAnnouncement, putAnnouncement } from '../store';

const PER_AUTHOR: RateLimit = { name: 'announcements', max: MAX_ANNOUNCEMENTS_A_DAY, window: DAY };

const SAMPLE_SIZE = 1000;

class AlreadySent extends ApiError {
  constructor() {
    super(409, 'already_sent', 'This was accepted before you changed it. Find it under Announcements.');
  }
}

export const listAudiences = handle(announcementsStaffApi.listAudiences, async ({ user }) => {
  const batches = (await listTaughtBatches(user)).toSorted((a, b) => b.startsAt - a.startsAt);
  if (!hasRole(user.roles, 'admin')) return { batches, courses: [], products: [] };
  const [{ cards }, products] = await Promise.all([findCachedCatalog(), listCoursesAndBundles()]);
  return { batches, courses: cards, products };
});

export const measureAudience = handle(announcementsStaffApi.measureAudience, async ({ user, input, now }) => {
  await authorizeAudience(user, input.audience);
  const userIds = await getAudienceWithinLimit(input.audience, now);
  // Ids are random, so the first in their order are a fair sample.
  const sample = userIds.toSorted().slice(0, SAMPLE_SIZE);
  const recipients = await findRecipients(sample);
  const scaled = ({ length }: Recipient[]) => length && Math.round((length * userIds.length) / sample.length);
  const reachOf = (some: Recipient[]) => ({
    app: scaled(some),
    push: scaled(some.filter(({ subscription }) => subscription)),
    mail: scaled(some.filter(({ email }) => email)),
  });
  return {
    students: userIds.length,
    reach: reachOf(recipients),
    marketingReach: reachOf(recipients.filter(({ acceptsMarketing }) => acceptsMarketing)),
    isEstimate: sample.length < userIds.length,
  };
});

export const sendAnnouncement = handle(
  announcementsStaffApi.sendAnnouncement,
  async ({ user, input, now }) => {
    const { id, audience, sendAt = now } = input;
    const fields = { ...input, title: input.title.replace(/\s+/g, ' '), authorId: user.id };
    const before = await findAnnouncement(id);
    // The same request again, after its reply was lost.
    if (before && stableJson({ ...before, ...fields }) === stableJson(before)) return {};
    if (before) throw new AlreadySent();

    if (input.isMarketing && !hasRole(user.roles, 'admin'))
      throw new Forbidden('Marketing needs the admin role.');
    const audienceName = await authorizeAudience(user, audience);
    if (sendAt < now - MINUTE) throw new InvalidInput('sendAt: That time has passed');
    if (sendAt > now + MAX_DAYS_AHEAD * DAY)
      throw new InvalidInput(`sendAt: Choose a time within ${MAX_DAYS_AHEAD} days`);
    if ((await getAudienceWithinLimit(audience, now)).length === 0 && sendAt <= now)
      throw new InvalidInput('There is nobody in this audience.');

    await transact([
      ...putAnnouncement({ ...fields, audienceName, sendAt }, RETRY),
      putDispatch(id, input.text),
      enqueue('sendAnnouncement', { id }, { at: sendAt }),
      consumeRateLimit(PER_AUTHOR, user.id),
      audit({ actor: user.id, action: 'announcement.send', subject: audienceName, reason: fields.title }),
    ]);
    return {};
  },
);
