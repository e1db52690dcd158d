import pMap from 'p-map';
import { type UploadKind, uploadProblem } from '#shared/content/media/uploads';
import { SECOND } from '#shared/time';
import { ApiError, invalidInput } from '@/lib/api-error';
import { sendBody } from '@/lib/send-body';
import { staffApi } from '@/lib/staff-api';

export const FILES_AT_ONCE = 3;

const RETRY_PAUSES = [SECOND / 2, 3 * SECOND];

const askBeforeLeaving = (event: Event) => event.preventDefault();

let underWay = 0;

type Uploads = Pick<typeof staffApi.studioFiles, 'startUpload' | 'signPart' | 'finishUpload'>;

/** One file's multipart upload. A retry resumes from the part that failed. */
export class Transfer {
  sent = 0;
  #partBytes?: number;
  #firstUrl?: string;
  #finished = false;
  readonly #etags: string[] = [];

  constructor(
    readonly file: File,
    readonly kind: UploadKind,
    readonly batch: string = crypto.randomUUID(),
    readonly path = file.name,
    readonly uploads: Uploads = staffApi.studioFiles,
  ) {}

  get uploaded() {
    return { batch: this.batch, path: this.path };
  }

  get problem() {
    return uploadProblem(this.kind, { path: this.path, size: this.file.size });
  }

  async send(signal = new AbortController().signal, onProgress?: () => void) {
    if (this.problem) throw invalidInput(this.problem);
    if (this.#finished) return this.uploaded;
    if (underWay++ === 0) addEventListener('beforeunload', askBeforeLeaving);
    try {
      const partBytes = (this.#partBytes ??= await this.#start());
      while (this.#etags.length * partBytes < this.file.size)
        this.#etags.push(await this.#sendPart(partBytes, signal, onProgress));
      await this.#finish();
      return this.uploaded;
    } finally {
      if (--underWay === 0) removeEventListener('beforeunload', askBeforeLeaving);
    }
  }

  async #start() {
    const { partBytes, url } = await this.uploads.startUpload({
      ...this.uploaded,
      kind: this.kind,
      size: this.file.size,
    });
    this.#firstUrl = url;
    return partBytes;
  }

  async #sendPart(partBytes: number, signal: AbortSignal, onProgress?: () => void) {
    const start = this.#etags.length * partBytes;
    const body = this.file.slice(start, start + partBytes);
    const onSent = (bytes: number) => {
      this.sent = start + bytes;
      onProgress?.();
    };
    for (const pause of [0, ...RETRY_PAUSES]) {
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
      signal.throwIfAborted();
      const url =
        this.#firstUrl ??
        (await this.uploads.signPart({ ...this.uploaded, number: this.#etags.length + 1 })).url;
      this.#firstUrl = undefined;
      const etag = (await sendBody({ method: 'PUT', url, body, signal, onSent }))?.getResponseHeader('etag');
      if (etag) return etag;
    }
    throw new ApiError(0, 'offline', `${this.file.name} did not upload. Check your connection.`);
  }

  async #finish() {
    try {
      await this.uploads.finishUpload({ ...this.uploaded, etags: this.#etags });
      this.#finished = true;
    } catch (error) {
      // The bucket has refused the parts, so the next try begins afresh.
      if (error instanceof ApiError && [400, 404].includes(error.status)) {
        this.#partBytes = undefined;
        this.#etags.length = 0;
      }
      throw error;
    }
  }
}

/** Every transfer ends before a failure is thrown, so that a retry never sends one twice at once. */
export async function sendAll(transfers: Transfer[], onProgress?: () => void) {
  const send = (transfer: Transfer) => transfer.send(undefined, onProgress);
  await pMap(transfers, send, { concurrency: FILES_AT_ONCE, stopOnError: false }).catch(
    ({ errors }: AggregateError) => {
      throw errors[0];
    },
  );
}
