import {
  BadRequestException,
  CreateJobCommand,
  GetJobCommand,
  MediaConvertClient,
  NotFoundException,
  ProbeCommand,
  UnprocessableEntityException,
} from '@aws-sdk/client-mediaconvert';
import type { VideoConfig } from '#shared/config';
import { Unreadable } from '../../../platform/file-problems';
import { fileUrl } from '../../../platform/files';
import { sdkClient, setting } from '../../../platform/runtime';
import { shortHash } from '../../../platform/short-hash';
import { jobMetadata, stateOf } from './events';
import { describeVideo, jobSettings } from './job';
import type { Transcode, TranscodeState } from './store';

/** Extra retries: MediaConvert's rate limits are low, and a course has many videos. */
const mediaConvert = sdkClient('mediaconvert', MediaConvertClient, { maxAttempts: 8 });

async function probe(FileUrl: string) {
  try {
    const { ProbeResults } = await mediaConvert().send(new ProbeCommand({ InputFiles: [{ FileUrl }] }));
    return describeVideo(ProbeResults?.[0]?.Container);
  } catch (error) {
    if (error instanceof UnprocessableEntityException)
      throw new Unreadable('It is damaged or is not a video.');
    throw error instanceof BadRequestException ? new Unreadable(error.Message ?? error.message) : error;
  }
}

/** Starts the job that turns an uploaded file into HLS under `prefix`. */
export async function startJob(uploadKey: string, prefix: string, replaces?: Transcode): Promise<Transcode> {
  const video = await probe(fileUrl(uploadKey));
  const { Job } = await mediaConvert().send(
    new CreateJobCommand({
      Role: setting('TRANSCODE_ROLE_ARN'),
      Settings: jobSettings(
        video,
        fileUrl(uploadKey),
        fileUrl(prefix),
        JSON.parse(setting('VIDEO')) as VideoConfig,
      ),
      UserMetadata: jobMetadata(prefix),
      StatusUpdateInterval: 'SECONDS_10',
      // Idempotency token: two concurrent imports of the same video get one job.
      ClientRequestToken: shortHash(`${fileUrl(prefix)} ${replaces?.jobId}`),
    }),
  );
  if (!Job?.Id) throw new Error('MediaConvert named no job.');
  return {
    jobId: Job.Id,
    status: 'running',
    durationSeconds: Math.max(1, Math.round(video.durationSeconds)),
  };
}

export async function fetchJobState(Id: string): Promise<TranscodeState> {
  try {
    const { Job } = await mediaConvert().send(new GetJobCommand({ Id }));
    return stateOf(Job?.Status, Job?.JobPercentComplete, Job?.ErrorMessage);
  } catch (error) {
    if (error instanceof NotFoundException)
      return { status: 'failed', error: 'The job was lost. Try again.' };
    throw error;
  }
}
