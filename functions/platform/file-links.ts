import { GetObjectCommand } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { listFilePages, s3 } from './files';
import { setting } from './runtime';

const LINK_SECONDS = 60 * 60;

/** Presigned download URLs for private files, valid for an hour. Never shown inline, whatever the content. */
export async function presignDownloadsUnder(prefix: string) {
  const Bucket = setting('FILES_BUCKET');
  const links = [];
  for await (const { Contents = [] } of listFilePages(prefix)) {
    for (const { Key = '', Size: bytes = 0 } of Contents) {
      const command = new GetObjectCommand({ Bucket, Key, ResponseContentDisposition: 'attachment' });
      links.push({ name: Key, bytes, url: await getSignedUrl(s3(), command, { expiresIn: LINK_SECONDS }) });
    }
  }
  return links;
}
