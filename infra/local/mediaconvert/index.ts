import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { extname, join, posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import * as z from 'zod';
import { fileUrl, openFile, putFile } from '#functions/platform/files';
import { type Runtime, setting } from '#functions/platform/runtime';
import { MINUTE } from '#shared/time';
import { TRANSCODE_JOB_GRANTS } from '../../grants';
import type { FunctionHost } from '../lambda';
import { notEmulated, type Service, ServiceError } from '../services';
import { FfmpegFailed, FfmpegMissing, INPUT, probe, transcode } from './ffmpeg';
import { createJobRequest, type JobSettings, probeRequest } from './settings';

interface Job {
  id: string;
  status: 'SUBMITTED' | 'PROGRESSING' | 'COMPLETE' | 'ERROR';
  jobPercentComplete?: number;
  errorMessage?: string;
  userMetadata: Record<string, string>;
}

const CONTENT_TYPES: Record<string, string> = {
  '.jpg': 'image/jpeg',
  '.m3u8': 'application/vnd.apple.mpegurl',
  '.ts': 'video/MP2T',
};

const badRequest = (message: string) => new ServiceError('BadRequestException', message);

const corruptFile = () =>
  new ServiceError('UnprocessableEntityException', 'The input is malformed.', {}, 422);

async function bodyOf<Shape extends z.ZodType>(request: Request, shape: Shape) {
  const parsed = shape.safeParse(await request.json());
  if (!parsed.success) throw badRequest(z.prettifyError(parsed.error));
  return parsed.data;
}

/** A job may touch only what the stack grants to its role. */
function keyOf(url: string, action: 's3:GetObject' | 's3:PutObject') {
  const isGranted = TRANSCODE_JOB_GRANTS.some(
    ({ actions, resource }) =>
      actions.includes(action) && resource.kind === 'files' && url.startsWith(fileUrl(resource.prefix)),
  );
  if (!isGranted) throw badRequest(`Access to ${url} is denied.`);
  return url.slice(fileUrl('').length);
}

async function storeOutputs(folder: string, destination: string) {
  const prefix = posix.dirname(keyOf(destination, 's3:PutObject'));
  for (const name of await readdir(folder)) {
    const contentType = CONTENT_TYPES[extname(name)] ?? 'application/octet-stream';
    await putFile(`${prefix}/${name}`, createReadStream(join(folder, name)), { contentType });
  }
}

/** MediaConvert's Probe, CreateJob and GetJob, on ffmpeg. Jobs run one at a time, and a restart forgets them. */
export async function startMediaConvert(dataFolder: string, operator: Runtime, functions: FunctionHost) {
  const scratch = join(dataFolder, 'transcoding');
  await rm(scratch, { recursive: true, force: true });
  const stopping = new AbortController();
  const { signal } = stopping;
  const jobs = new Map<string, Job>();
  const recentTokens = new Map<string, Job>();
  let queue = Promise.resolve();

  async function withInput<Result>(url: string, work: (cwd: string) => Promise<Result>) {
    signal.throwIfAborted();
    const file = await openFile(keyOf(url, 's3:GetObject'));
    if (!file) throw new ServiceError('NotFoundException', `There is no file ${url}.`, {}, 404);
    const cwd = join(scratch, randomUUID());
    try {
      await mkdir(cwd, { recursive: true });
      await pipeline(file, createWriteStream(join(cwd, INPUT)), { signal });
      return await work(cwd);
    } finally {
      await rm(cwd, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  function announce(job: Job, change: Partial<Job>, status: string | undefined = change.status) {
    const { id: jobId, jobPercentComplete, errorMessage, userMetadata } = Object.assign(job, change);
    const detail = { jobId, status, errorMessage, userMetadata, jobProgress: { jobPercentComplete } };
    functions.publish('aws.mediaconvert', 'MediaConvert Job State Change', detail);
  }

  async function runJob(job: Job, settings: JobSettings) {
    const [hls, frames] = settings.outputGroups;
    const groups = [hls.outputGroupSettings.hlsGroupSettings, frames.outputGroupSettings.fileGroupSettings];
    announce(job, { status: 'PROGRESSING' });
    try {
      await withInput(settings.inputs[0].fileInput, async (cwd) => {
        for (const at of groups.keys()) await mkdir(join(cwd, String(at)));
        await transcode(settings, { cwd, signal }, (jobPercentComplete) => {
          if (jobPercentComplete !== job.jobPercentComplete)
            announce(job, { jobPercentComplete }, 'STATUS_UPDATE');
        });
        for (const [at, { destination }] of groups.entries())
          await storeOutputs(join(cwd, String(at)), destination);
      });
      announce(job, { status: 'COMPLETE' });
    } catch (error) {
      if (!signal.aborted) announce(job, { status: 'ERROR', errorMessage: (error as Error).message });
    }
  }

  function createJob({
    role,
    settings,
    clientRequestToken: token,
    userMetadata,
  }: z.infer<typeof createJobRequest>) {
    if (role !== setting('TRANSCODE_ROLE_ARN')) throw badRequest(`The role ${role} cannot be assumed.`);
    const repeated = recentTokens.get(token);
    if (repeated) return repeated;
    const job: Job = { id: randomUUID(), status: 'SUBMITTED', userMetadata };
    jobs.set(job.id, job);
    recentTokens.set(token, job);
    setTimeout(() => recentTokens.delete(token), MINUTE).unref();
    queue = queue.then(() => runJob(job, settings));
    return job;
  }

  async function answer(request: Request) {
    const call = `${request.method} ${new URL(request.url).pathname.replace('/2017-08-29', '')}`;
    if (call === 'POST /jobs') return { job: createJob(await bodyOf(request, createJobRequest)) };
    if (call === 'POST /probe') {
      const [{ fileUrl: url }] = (await bodyOf(request, probeRequest)).inputFiles;
      const container = await withInput(url, (cwd) => probe({ cwd, signal })).catch((error: unknown) => {
        if (error instanceof FfmpegMissing) throw badRequest(error.message);
        throw error instanceof FfmpegFailed ? corruptFile() : error;
      });
      return { probeResults: [{ container }] };
    }
    const id = /^GET \/jobs\/([\w-]+)$/.exec(call)?.[1];
    if (!id) throw notEmulated(call);
    if (!jobs.has(id)) throw new ServiceError('NotFoundException', `There is no job ${id}.`, {}, 404);
    return { job: jobs.get(id) };
  }

  const service: Service = async (request) => Response.json(await operator.run(() => answer(request)));
  return {
    service,
    async close() {
      stopping.abort();
      await queue;
    },
  };
}
