import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import type { Finding } from '#shared/content/authoring/files-api';
import { extensionOf } from '#shared/content/media/uploads';
import { SECOND } from '#shared/time';
import { quoted, toProblem } from '../../../platform/file-problems';
import { hasFile, putFile } from '../../../platform/files';
import { transact } from '../../../platform/table';
import { type StoredMedia, type OnProgress, PLAYLIST } from '../model';
import type { CourseSource } from '../source';
import { fetchJobState, startJob } from './service';
import { findTranscode, putTranscode, type Transcode, updateTranscode } from './store';

const POLL_INTERVAL = SECOND / 2;

/** Events update the job record, but their delivery is not guaranteed, so MediaConvert is also polled. */
const POLLS_PER_SERVICE_CHECK = 40;

type Video = StoredMedia & { path: string; size: number };

export async function currentJob(prefix: string, { ask }: { ask: boolean }) {
  const job = await findTranscode(prefix);
  if (job?.status !== 'running' || !ask) return job;
  const state = await fetchJobState(job.jobId);
  await transact([updateTranscode(prefix, job.jobId, state)]);
  return { ...job, ...state };
}

/** An earlier import that was interrupted, or failed on another video, may have started the job already. */
export async function ensureStarted(prefix: string, uploadedKey: () => Promise<string>) {
  const earlier = await currentJob(prefix, { ask: true });
  if (earlier?.status === 'running' || (earlier?.status === 'done' && (await hasFile(prefix + PLAYLIST))))
    return;
  await transact([putTranscode(prefix, await startJob(await uploadedKey(), prefix, earlier), earlier)]);
}

async function upload(
  source: CourseSource,
  { bundle, path, size }: Video,
  onSent: (percent: number) => void,
) {
  if (source.stored) return source.stored.keyOf(path);
  const key = `uploads/videos/${bundle.hash}.${extensionOf(path)}`;
  if (!(await hasFile(key))) {
    const onProgress = (bytes: number) => onSent(Math.floor((100 * bytes) / size));
    await putFile(key, source.open(path), { contentType: 'application/octet-stream', onProgress });
  }
  return key;
}

async function waitForAll(videos: Video[], onProgress?: OnProgress) {
  const jobs = new Map<Video, Transcode | undefined>();
  for (let looks = 1, running = videos; running.length > 0; looks++) {
    await sleep(POLL_INTERVAL);
    const ask = looks % POLLS_PER_SERVICE_CHECK === 0;
    await pMap(running, async (video) => jobs.set(video, await currentJob(video.prefix, { ask })), {
      concurrency: 4,
    });
    running = running.filter((video) => jobs.get(video)?.status === 'running');
    const [first] = running;
    const detail = first && `${first.path} ${jobs.get(first)?.percent ?? 0}%`;
    onProgress?.({ step: 'Transcoding', done: videos.length - running.length, total: videos.length, detail });
  }
  return jobs;
}

/** Uploads and transcodes the video files among `media`, and waits. One that fails does not stop the others. */
export async function transcodeVideos(source: CourseSource, media: StoredMedia[], onProgress?: OnProgress) {
  const videos = media.flatMap((entry) =>
    entry.bundle.transcode ? { ...entry, ...entry.bundle.transcode } : [],
  );
  const problems: Finding[] = [];
  const fail = ({ origin, path }: Video, reason = 'The job was lost.') =>
    problems.push({ ...origin, message: `${quoted(path)} cannot be transcoded. ${reason}` });

  const started: Video[] = [];
  for (const [done, video] of videos.entries()) {
    const onSent = (percent: number) =>
      onProgress?.({
        step: 'Uploading videos',
        done,
        total: videos.length,
        detail: `${video.path} ${percent}%`,
      });
    try {
      await ensureStarted(video.prefix, () => upload(source, video, onSent));
      started.push(video);
    } catch (error) {
      fail(video, toProblem(error).message);
    }
  }

  const durations = new Map<string, number>();
  for (const [video, job] of await waitForAll(started, onProgress)) {
    if (job?.status === 'done') durations.set(video.itemId, job.durationSeconds);
    else fail(video, job?.error);
  }
  return { durations, problems };
}
