import {
  endOfClass,
  JOIN_LEAD,
  MAX_CLASSES,
  MAX_SERIES_CLASSES,
  weeklyStarts,
} from '#shared/teaching/classes/rules';
import { classesStaffApi } from '#shared/teaching/classes/staff-api';
import { joinSentences, msg, phrase, verbatim } from '#shared/text/messages';
import { longIstDate } from '#shared/time';
import { audit } from '../../../platform/audit';
import type { Caller } from '../../../platform/caller';
import { ApiError, InvalidInput, NotFound } from '../../../platform/errors';
import { quoted } from '../../../platform/file-problems';
import { handle } from '../../../platform/http/handle';
import { EditedMeanwhile } from '../../../platform/revisions';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { type Batch, getTaughtBatch } from '../../batches';
import { describeStart, tellMembers } from '../notices';
import { listClasses, type LiveClass, putClass, removeClass } from '../store';

const lastIdOf = (classes: LiveClass[]) => Math.max(0, ...classes.map(({ id }) => Number(id)));

function checkTimes(batch: Batch, wanted: LiveClass[], others: LiveClass[], now: number) {
  const taken = new Map(
    others.filter(({ isCancelled }) => !isCancelled).map((each) => [each.startsAt, each]),
  );
  for (const live of wanted) {
    const twin = taken.get(live.startsAt);
    if (endOfClass(live) <= now) throw new InvalidInput('startsAt: That time has passed');
    if (live.startsAt >= batch.endsAt)
      throw new InvalidInput(`startsAt: The batch ends on ${longIstDate(batch.endsAt - 1)}`);
    if (twin)
      throw new InvalidInput(
        `startsAt: ${quoted(twin.title)} already starts on ${describeStart(twin.startsAt).english}`,
      );
  }
}

export const scheduleClasses = handle(classesStaffApi.scheduleClasses, async ({ user, input, now }) => {
  const { id: batchId, seriesId, title, link, minutes, weekdays } = input;
  const [batch, classes] = await Promise.all([getTaughtBatch(user, batchId), listClasses(batchId)]);
  const existing = classes.filter((each) => each.seriesId === seriesId);
  if (existing.length > 0) return { classIds: existing.map(({ id }) => id) };

  const until = Math.min(input.until ?? Infinity, batch.endsAt);
  const starts = weekdays ? weeklyStarts(input.startsAt, weekdays, until) : [input.startsAt];
  const [first] = starts;
  if (!first) throw new InvalidInput("until: None of those days falls before this one, or the batch's end");
  if (starts.length > MAX_SERIES_CLASSES)
    throw new InvalidInput(
      `until: A series has ${MAX_SERIES_CLASSES} classes at most. End this one on ${longIstDate(starts.at(-2) ?? 0)}, and add another.`,
    );
  if (classes.length + starts.length > MAX_CLASSES)
    throw new InvalidInput(`A batch can have ${MAX_CLASSES} classes.`);
  const lastId = lastIdOf(classes);
  const added = starts.map((startsAt, at) => ({
    batchId,
    id: String(lastId + at + 1),
    seriesId,
    title,
    link,
    minutes,
    startsAt,
    revision: 0,
  }));
  checkTimes(batch, added, classes, now);

  const notice =
    added.length > 1
      ? {
          title: phrase('{count} new classes: {title}', { count: added.length, title }),
          body: phrase('The first is on {start}.', { start: describeStart(first) }),
        }
      : {
          title: phrase('A new class: {title}', { title }),
          body: phrase('It is on {start}.', { start: describeStart(first) }),
        };
  await transact([
    ...added.map(putClass),
    enqueue('planClassReminders', { batchId, seriesId }),
    // The reminder of a class that is about to start goes at once, and says enough.
    ...(added.length > 1 || first - JOIN_LEAD > now
      ? [tellMembers(batchId, `new-${seriesId}`, notice, { mail: false })]
      : []),
    audit({ actor: user.id, action: 'class.schedule', subject: batch.name, reason: title }),
  ]);
  return { classIds: added.map(({ id }) => id) };
});

async function loadChosen(
  user: Caller,
  { id, classId, following }: { id: string; classId: string; following?: boolean },
) {
  const [batch, classes] = await Promise.all([getTaughtBatch(user, id), listClasses(id)]);
  const live = classes.find((each) => each.id === classId);
  if (!live) throw new NotFound('That class');
  const isFollowing = (each: LiveClass) =>
    each.seriesId === live.seriesId && each.startsAt > live.startsAt && !each.isCancelled;
  return { batch, classes, live, later: following ? classes.filter(isFollowing) : [] };
}

const andLater = ({ length: count }: LiveClass[]) =>
  count > 0 &&
  phrase('{count, plural, one {So is the later class} other {So are the # later classes}} of the series.', {
    count,
  });

export const changeClass = handle(classesStaffApi.changeClass, async ({ user, input, now }) => {
  const { batch, classes, live, later } = await loadChosen(user, input);
  const { title, link, minutes, startsAt } = input;
  const shift = startsAt - live.startsAt;
  const hasFields = (each: LiveClass) =>
    each.title === title && each.link === link && each.minutes === minutes;
  if (shift === 0 && [live, ...later].every(hasFields)) return {};
  if (live.revision !== input.revision) throw new EditedMeanwhile();
  if (live.isCancelled || endOfClass(live) <= now)
    throw new ApiError(409, 'class_over', 'This class is over or cancelled. Schedule a new one.');

  // Whoever has joined a class that is then put off has not attended it, so it gets a new id.
  const isPutOff = now >= live.startsAt - JOIN_LEAD && startsAt >= endOfClass(live);
  const changed = [live, ...later].map((each) => ({
    ...each,
    title,
    link,
    minutes,
    startsAt: each.startsAt + shift,
    ...(isPutOff && each === live && { id: String(lastIdOf(classes) + 1), revision: 0 }),
  }));
  checkTimes(
    batch,
    changed,
    classes.filter((each) => each !== live && !later.includes(each)),
    now,
  );
  const hasNewLink = link !== live.link && now >= live.startsAt - JOIN_LEAD;
  const notice =
    shift === 0
      ? hasNewLink && {
          title: phrase('{title} has a new link', { title }),
          body: msg('Join it again from your timetable.'),
        }
      : {
          title: phrase('{title} has been moved', { title }),
          body: joinSentences(
            phrase('The class of {before} is moved to {start}.', {
              before: describeStart(live.startsAt),
              start: describeStart(startsAt),
            }),
            andLater(later),
          ),
        };
  const expiresAt = Math.max(...changed.map(endOfClass));
  await transact([
    ...changed.map(putClass),
    ...(isPutOff ? [removeClass(live)] : []),
    enqueue('planClassReminders', { batchId: batch.id, seriesId: live.seriesId }),
    ...(notice ? [tellMembers(batch.id, `change-${live.id}-${live.revision}`, notice, { expiresAt })] : []),
    audit({ actor: user.id, action: 'class.change', subject: batch.name, reason: title }),
  ]);
  return {};
});

export const cancelClass = handle(classesStaffApi.cancelClass, async ({ user, input, now }) => {
  const { batch, live: chosen, later: following } = await loadChosen(user, input);
  // Another teacher may have cancelled the chosen class alone.
  const [live, ...later] = [chosen, ...following].filter(({ isCancelled }) => !isCancelled);
  if (!live) return {};
  if (live === chosen && live.revision !== input.revision) throw new EditedMeanwhile();
  const expiresAt = Math.max(...[live, ...later].map(endOfClass));
  const notice = {
    title: phrase('{title} is cancelled', { title: live.title }),
    body: joinSentences(
      phrase('The class of {start} is cancelled.', { start: describeStart(live.startsAt) }),
      andLater(later),
      input.reason && verbatim(input.reason),
    ),
  };
  await transact([
    ...[live, ...later].map((each) => putClass({ ...each, isCancelled: true })),
    ...(expiresAt > now ? [tellMembers(batch.id, `cancel-${live.id}`, notice, { expiresAt })] : []),
    audit({ actor: user.id, action: 'class.cancel', subject: batch.name, reason: live.title }),
  ]);
  return {};
});
