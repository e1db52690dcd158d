import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { createProfile } from '#functions/accounts/account/index';
import { putSubscription } from '#functions/community/notifications/channel-store';
import { findNotifications } from '#functions/community/notifications/store';
import { claimSession } from '#functions/platform/caller';
import { transact } from '#functions/platform/table/index';
import { findReceipts } from '#functions/teaching/announcements/store';
import { saveMember } from '#functions/teaching/batches/index';
import { MINUTE, SECOND } from '#shared/time';
import { announcementTo, batchOf, newSubscription } from '#test/announcements';
import { apiClient } from '#test/api';
import { startAcademy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { publishSample } from '#test/courses';
import { times } from './api/academy';
import { printTable, printTarget } from './report';

const STUDENTS = Number(process.env.STUDENTS ?? 20_000);

/** Mail goes at seven a second, so only one student in so many has an address, and a subscription. */
const EVERY = 100;

/** Shares of the audience. */
const KILLED_AT = [1 / 3, 2 / 3];

const STAFF = '/api/staff/announcements';

async function seed(cloud) {
  const admin = await cloud.newUser({ roles: ['admin'] });
  const groupId = await batchOf(cloud, admin, { courseId: (await publishSample(cloud)).id });
  const now = cloud.clock.now();
  const students = times(STUDENTS, (number) => ({
    id: randomUUID(),
    name: `Student ${number} (fictional)`,
    createdAt: now,
    ...(number % EVERY === 0 && { email: `student${number}@example.com` }),
  }));
  // Of a place on the roster, only the item that lists it by name.
  const place = ({ id, name }) =>
    saveMember({ groupId, userId: id }, { name, joinedAt: now, endsAt: 0, testedUntil: now }, undefined)[0];
  for (let from = 0; from < STUDENTS; from += 50)
    await cloud.run(() =>
      transact(students.slice(from, from + 50).flatMap((each) => [createProfile(each), place(each)])),
    );
  for (const { id: userId } of students.filter(({ email }) => email)) {
    const [subscription, sessionId] = [await newSubscription(cloud, admin), randomUUID()];
    await cloud.run(() =>
      transact([
        claimSession({ userId, sessionId, authTime: 1 }),
        putSubscription({ ...subscription, userId, sessionId }),
      ]),
    );
  }
  await cloud.functions.idle();
  return { groupId, students, token: admin.token };
}

/** Runs the real `academy start` until `work` ends, and then kills it with SIGKILL. */
async function untilKilled(dataFolder, token, work) {
  const academy = await startAcademy({ dataFolder, flags: ['--empty'] });
  const [admin, start] = [apiClient(academy.url, token), performance.now()];
  try {
    const progress = await work(admin);
    return { ...progress, seconds: (performance.now() - start) / SECOND };
  } finally {
    await academy.stop('SIGKILL');
  }
}

async function awaitProgress(admin, isReached, wait = () => sleep(100)) {
  for (const deadline = Date.now() + 15 * MINUTE; Date.now() < deadline; await wait()) {
    const [progress] = (await admin.get(`${STAFF}/history`)).body.items;
    if (isReached(progress)) return progress;
  }
  throw new Error('The announcement has stalled.');
}

async function sendWithKills(dataFolder, { groupId, token }) {
  const [runs, announcement] = [[], announcementTo({ kind: 'roster', groupId })];
  for (const share of [...KILLED_AT, 1]) {
    const run = await untilKilled(dataFolder, token, async (admin) => {
      // After a kill this is the same request again, as from a browser that lost its reply.
      const { status } = await admin.put(`${STAFF}/${announcement.id}`, announcement);
      if (status !== 200) throw new Error(`Sending gave ${status}`);
      const progress = await awaitProgress(admin, ({ told }) => told >= share * STUDENTS);
      if (share < 1) return progress;
      // The killed process may still hold the turn to mail.
      const skipMinute = () => admin.post('/local/clock', { advanceMs: MINUTE });
      await skipMinute();
      return awaitProgress(admin, (each) => each.status === 'sent', skipMinute);
    });
    runs.push(run);
  }
  return runs;
}

async function countCopies(cloud, students) {
  const inApp = await cloud.run(() =>
    pMap(
      students,
      async ({ id }) => [(await findNotifications(id)).length, (await findReceipts(id)).items.length],
      {
        concurrency: 10,
      },
    ),
  );
  const inbox = await cloud.inbox.newestFirst();
  const copiesOn = (channel) =>
    students
      .filter(({ email }) => email)
      .map(({ email }) => inbox.filter((each) => each.channel === channel && each.to === email).length);
  return {
    'the bell': inApp.map(([count]) => count),
    'the list of announcements': inApp.map(([, count]) => count),
    push: copiesOn('push'),
    mail: copiesOn('email'),
  };
}

async function withCloud(options, work) {
  const cloud = await newCloud(options);
  try {
    return await work(cloud);
  } finally {
    await cloud.stop();
  }
}

export default async function benchAnnouncements() {
  const seeded = await withCloud({}, async (cloud) => ({
    ...(await seed(cloud)),
    dataFolder: cloud.dataFolder,
  }));
  const { dataFolder, students } = seeded;
  const runs = await sendWithKills(dataFolder, seeded);
  printTable(
    runs.map(({ told, pushed, mailed, seconds }, at) => ({
      process: at < KILLED_AT.length ? `${at + 1}, killed` : at + 1,
      seconds: seconds.toFixed(1),
      'told by its end': told,
      pushed,
      mailed,
    })),
  );

  const copies = await withCloud({ dataFolder }, (cloud) => countCopies(cloud, students));
  const tally = Object.entries(copies).map(([channel, counts]) => ({
    channel,
    once: counts.filter((count) => count === 1).length,
    never: counts.filter((count) => count === 0).length,
    'more than once': counts.filter((count) => count > 1).length,
  }));
  printTable(tally);
  const killedAt = runs.slice(0, KILLED_AT.length).map(({ told }) => told);
  printTarget(
    'it was killed midway',
    killedAt.every((told) => told < STUDENTS),
    `after ${killedAt.join(' and ')}`,
  );
  const once = Math.min(tally[0].once, tally[1].once);
  printTarget('each student is told exactly once in the app', once === STUDENTS, `${once} of ${STUDENTS}`);
  const repeats = tally.reduce((sum, each) => sum + each['more than once'], 0);
  printTarget('nobody is reached twice on any channel', repeats === 0, `${repeats} were`);
}
