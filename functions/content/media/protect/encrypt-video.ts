import { createCipheriv, createDecipheriv } from 'node:crypto';
import { posix } from 'node:path';
import pMap from 'p-map';
import { toProtectedKey, type VideoId, videoKeyUrl } from '#shared/content/media/protection';
import { listFilePages, readFile } from '../../../platform/files';
import { shortHash } from '../../../platform/short-hash';
import { transact } from '../../../platform/table';
import { ensureVideoKey, markVideoProtected } from '../../catalog';
import { isMaster, playlistUris } from '../read/hls';
import { CACHE_ONE_HOUR, putMediaFile } from '../upload';
import { type Piece, protectMaster, protectRendition } from './playlists';

const FILES_AT_ONCE = 16;

const CIPHER = 'aes-128-cbc';

async function readPiece(folder: string, { file, range, cipher }: Piece['from']) {
  const bytes = await readFile(folder + file, range);
  if (!cipher) return bytes;
  const decipher = createDecipheriv(CIPHER, await readFile(folder + cipher.keyFile), cipher.iv);
  return Buffer.concat([decipher.update(bytes), decipher.final()]);
}

function encrypt(bytes: Buffer, key: Buffer, iv: Buffer) {
  const cipher = createCipheriv(CIPHER, key, iv);
  return Buffer.concat([cipher.update(bytes), cipher.final()]);
}

async function listKeys(prefix: string) {
  const keys = new Set<string | undefined>();
  for await (const { Contents = [] } of listFilePages(prefix)) for (const { Key } of Contents) keys.add(Key);
  return keys;
}

/**
 * Writes a video's protected copy, and returns whether it is finished. It skips the segments that an earlier run
 * wrote, and stops when `hasTime` says so.
 */
export async function encryptVideo(video: VideoId & { playlist: string }, hasTime: () => boolean) {
  const folder = `${posix.dirname(video.playlist)}/`;
  const target = toProtectedKey(folder);
  const [key, written] = await Promise.all([ensureVideoKey(video), listKeys(target)]);
  // A table restored from a backup may lack the key that older files were encrypted with.
  const generation = shortHash(key).slice(0, 6);

  async function writePiece({ name, from, iv }: Piece) {
    if (written.has(target + name)) return true;
    if (!hasTime()) return false;
    const plain = await readPiece(folder, from);
    await putMediaFile(target + name, iv ? encrypt(plain, key, iv) : plain);
    return true;
  }

  /** A playlist is written after all that it lists. */
  async function writePlaylist(name: string): Promise<boolean> {
    const original = String(await readFile(folder + name));
    const { text, pieces } = isMaster(original)
      ? { text: protectMaster(original), pieces: undefined }
      : protectRendition(original, `${posix.parse(name).name}-${generation}`, videoKeyUrl(video));
    const done = await (pieces
      ? pMap(pieces, writePiece, { concurrency: FILES_AT_ONCE })
      : pMap(new Set(playlistUris(text)), writePlaylist, { concurrency: 1 }));
    if (done.includes(false)) return false;
    await putMediaFile(target + name, text, CACHE_ONE_HOUR);
    return true;
  }

  if (!(await writePlaylist(posix.basename(video.playlist)))) return false;
  await transact([markVideoProtected(video)]);
  return true;
}
