import { createDecipheriv } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { protectedVideoOf } from '#shared/content/media/protection';
import { apiClient, cookiesFrom } from '#test/api';
import { launchChromium } from '#test/chromium';
import { academy, startAcademy } from '#test/cli';
import { addressesIn, writeFiles } from '#test/course-files';
import { median, printTable, printTarget } from './report';
import { CLIP_SECONDS, generateClip, scoresOf } from './video/clips';
import { buildRelease } from './video/release';
import { timeFirstFrame } from './web/visit';

/** The last commit with 6-second segments, the source's frame rate and no encryption. */
const BEFORE = '71d8fdb';

const KINDS = ['slides', 'moving'];
const SCORED = ['360p', '720p'];
const VISITS = 7;
const SLOWEST_RATIO = 1.15;

/** Imports the clips as paid lectures, and logs the demo's subscriber in. */
async function publish({ url, dataFolder }, command, clips) {
  const folder = writeFiles({
    'course.yaml': 'name: Clips',
    'lectures.csv': `chapter,title,file,paid\n${KINDS.map((kind) => `One,${kind},${kind}.mp4,yes`).join('\n')}`,
    ...Object.fromEntries(KINDS.map((kind) => [`${kind}.mp4`, readFileSync(clips[kind])])),
  });
  const { code, stderr } = await academy(['import', folder, '--data', dataFolder], { command });
  if (code !== 0) throw new Error(stderr);

  const { accessToken } = (await apiClient(url).post('/local/token', { email: 'subscriber@example.com' }))
    .body;
  const client = apiClient(url, accessToken);
  const { streams } = (await client.get(`/api/public/catalog?fresh=${Date.now()}`)).body;
  const { id } = streams.flatMap(({ courses }) => courses).find(({ name }) => name === 'Clips');
  const [{ items }] = (await client.get(`/api/public/courses/${id}`)).body.chapters;
  const login = { userId: (await client.get('/api/me')).body.id, accessToken };
  return { url, client, login, lectures: Object.fromEntries(items.map((item) => [item.name, item])) };
}

const open = ({ client, lectures }, kind) => client.post(`/api/learning/items/${lectures[kind].id}/open`);

/** Each rendition by its name, as one file. Encrypted segments are decrypted as a player would. */
async function download(site, kind) {
  const reply = await open(site, kind);
  const headers = { cookie: cookiesFrom(reply), authorization: `Bearer ${site.login.accessToken}` };
  const get = async (address) =>
    Buffer.from(await (await fetch(new URL(address, site.url + reply.body.url), { headers })).arrayBuffer());
  const renditions = {};
  for (const address of addressesIn(String(await get('')))) {
    const playlist = String(await get(address));
    const keyUrl = /URI="(.*?)"/.exec(playlist)?.[1];
    const key = keyUrl && (await get(keyUrl));
    const first = Number(/MEDIA-SEQUENCE:(\d+)/.exec(playlist)[1]);
    const segments = await Promise.all(addressesIn(playlist).map(get));
    renditions[/_(\w+)\.m3u8/.exec(address)[1]] = Buffer.concat(
      segments.map((segment, at) => (key ? decrypt(segment, key, first + at) : segment)),
    );
  }
  return renditions;
}

function decrypt(segment, key, sequence) {
  const decipher = createDecipheriv(
    'aes-128-cbc',
    key,
    Buffer.from(sequence.toString(16).padStart(32, '0'), 'hex'),
  );
  return Buffer.concat([decipher.update(segment), decipher.final()]);
}

const megabytesAMinute = (bytes) => ((bytes * 60) / CLIP_SECONDS / 1e6).toFixed(2);

async function compareSizes(sites, clips) {
  const rows = [];
  for (const kind of KINDS) {
    for (const [when, site] of Object.entries(sites)) {
      const renditions = await download(site, kind);
      const row = (name, bytes, scores) =>
        rows.push({
          Clip: kind,
          Rendition: name,
          Settings: when,
          'MB a minute': megabytesAMinute(bytes),
          ...scores,
        });
      for (const name of SCORED) {
        const file = join(writeFiles({ 'all.ts': renditions[name] }), 'all.ts');
        row(name, renditions[name].length, await scoresOf(file, clips[kind]));
      }
      if (renditions.audio) row('audio', renditions.audio.length);
      row('all', Buffer.concat(Object.values(renditions)).length);
    }
  }
  printTable(rows);
}

/** The visits take turns, so that a change in the machine's speed affects both alike. */
async function compareFirstFrames(sites, browser) {
  const [rows, ratios] = [[], []];
  for (const kind of KINDS) {
    const visits = { before: [], after: [] };
    // The first visit loads the local cloud's functions, and is not counted.
    for (let count = 0; count <= VISITS; count++)
      for (const [when, { url, lectures, login }] of Object.entries(sites))
        visits[when].push(await timeFirstFrame(browser, url + lectures[kind].path, login));
    for (const from of ['navigation', 'mount']) {
      const [before, after] = Object.values(visits).map((each) =>
        median(each.slice(1).map((visit) => visit[from])),
      );
      ratios.push(after / before);
      rows.push({
        Clip: kind,
        'First frame from': from,
        'Before, ms': Math.round(before),
        'After, ms': Math.round(after),
        Ratio: (after / before).toFixed(2),
        Heights: Object.values(visits)
          .map((each) => each.at(-1).height)
          .join(', '),
      });
    }
  }
  printTable(rows);
  const worst = Math.max(...ratios);
  printTarget(
    `first frame at most ${SLOWEST_RATIO} times ${BEFORE}'s`,
    worst <= SLOWEST_RATIO,
    worst.toFixed(2),
  );
}

export default async function video() {
  const [clips, sites, running] = [{}, {}, []];
  for (const kind of KINDS) clips[kind] = await generateClip(kind);
  const browser = await launchChromium();
  try {
    for (const [when, command] of Object.entries({ before: buildRelease(BEFORE), after: undefined })) {
      running.push(await startAcademy({ command }));
      sites[when] = await publish(running.at(-1), command, clips);
    }
    for (const kind of KINDS)
      while (!protectedVideoOf((await open(sites.after, kind)).body.url)) await sleep(1000);
    await compareFirstFrames(sites, browser);
    await compareSizes(sites, clips);
  } finally {
    await Promise.all([browser.close(), ...running.map((each) => each.stop())]);
  }
}
