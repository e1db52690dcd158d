import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

interface StoredObject {
  bucket: string;
  key: string;
  content: Buffer | Readable;
  metadata: object;
}

/** The part of s3rver's store that is used here, which its types leave out. */
export interface ObjectStore {
  getResourcePath(bucket: string, key: string, resource: 'object'): string;
  getObject(bucket: string, key: string): Promise<StoredObject>;
  getMetadata(bucket: string, key: string): Promise<object>;
  putMetadata(bucket: string, key: string, metadata: object, md5: string): Promise<void>;
  putObject(object: StoredObject): Promise<{ size: number; md5: string }>;
  copyObject(...args: [string, string, string, string, object | null]): Promise<object>;
}

/**
 * An object in S3 exists whole or not at all, and a task that resumes skips those that exist. s3rver writes in
 * place, so a killed academy would keep empty or half files.
 */
export function makeWritesAtomic(store: ObjectStore) {
  store.putObject = async ({ bucket, key, content, metadata }) => {
    const path = store.getResourcePath(bucket, key, 'object');
    const partial = join(dirname(path), `${randomUUID()}.partial`);
    const hash = createHash('md5');
    async function* hashed() {
      for await (const chunk of Buffer.isBuffer(content) ? [content] : (content as AsyncIterable<Buffer>)) {
        hash.update(chunk);
        yield chunk;
      }
    }

    await mkdir(dirname(path), { recursive: true });
    const file = createWriteStream(partial);
    try {
      await pipeline(hashed, file);
      const md5 = hash.digest('hex');
      await store.putMetadata(bucket, key, metadata, md5);
      await rename(partial, path);
      return { size: file.bytesWritten, md5 };
    } catch (error) {
      await rm(partial, { force: true });
      throw error;
    }
  };

  store.copyObject = async (fromBucket, fromKey, bucket, key, newMetadata) => {
    const { content, metadata } = await store.getObject(fromBucket, fromKey);
    await store.putObject({ bucket, key, content, metadata: newMetadata ?? metadata });
    return store.getMetadata(bucket, key);
  };
}
