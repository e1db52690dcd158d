import type { EventBridgeEvent } from 'aws-lambda';
import { log, setting } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { type TranscodeState, updateTranscode } from './store';

interface JobChange {
  jobId: string;
  status: string;
  errorMessage?: string;
  jobProgress?: { jobPercentComplete?: number };
  userMetadata?: Record<string, string>;
}

const JOB_FAILED =
  'The video may be damaged. Check that it plays to its end, and export it as MP4 again. The reason is in the logs.';

/** Every stack in the AWS account gets every job's events, so the metadata identifies the owning stack. */
export const jobMetadata = (prefix: string) => ({ table: setting('TABLE_NAME'), prefix });

export function stateOf(status?: string, percent?: number, errorMessage?: string): TranscodeState {
  if (status === 'COMPLETE') return { status: 'done' };
  if (status === 'CANCELED') return { status: 'failed', error: 'The job was cancelled.' };
  if (status === 'ERROR') {
    log().warn('A transcoding job failed', { reason: errorMessage });
    return { status: 'failed', error: JOB_FAILED };
  }
  return { status: 'running', ...(percent !== undefined && { percent }) };
}

export async function recordJobEvent({ detail }: EventBridgeEvent<string, JobChange>) {
  const { table, prefix } = detail.userMetadata ?? {};
  if (!prefix || table !== setting('TABLE_NAME')) return;
  const state = stateOf(detail.status, detail.jobProgress?.jobPercentComplete, detail.errorMessage);
  const [, itemId = ''] = prefix.split('/');
  await transact([
    updateTranscode(prefix, detail.jobId, state),
    // A draft may be waiting for this job.
    ...(state.status === 'running' ? [] : [enqueue('prepareVideo', { itemId })]),
  ]);
}
