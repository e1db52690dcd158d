import { toOriginalUrl } from '#shared/content/media/protection';
import type { OpenedItem } from '#shared/learning/items/api';
import { AUDIO_ONLY, type Download, findDownload, isPlayable, readFile } from './download-store';

export const PLAYLIST_NAME = 'index.m3u8';

export const captionsName = (language: string) => `${language}.vtt`;

/** The player reads these addresses from the device. No server has them. */
const DEVICE_URL = /\/on-device\/(audio|video)\/(\w+)\/([\w-]+)\/([^/]+)$/;

export const deviceUrlOf = ({ quality, id, copyId }: Download) =>
  `/on-device/${quality === AUDIO_ONLY ? 'audio' : 'video'}/${id}/${copyId}/${PLAYLIST_NAME}`;

export const isOnDevice = (url = '') => DEVICE_URL.test(url);

export const isAudioOnDevice = (url: string) => DEVICE_URL.exec(url)?.[1] === 'audio';

/** A video's protected copy has the same segments as its original. */
export const isSameVideo = (a = '', b = '') => toOriginalUrl(a) === toOriginalUrl(b);

/** Checks for every file that the download has not ended. */
export async function readFromDevice(url: string) {
  const [id = '', copyId, name = ''] = DEVICE_URL.exec(url)?.slice(2) ?? [];
  const download = await findDownload(id);
  if (!download || download.copyId !== copyId || !isPlayable(download))
    throw new Error('The download has ended.');
  return readFile(download, name);
}

/** By `blob:` address, which a track can load but the content security policy lets no script fetch. */
const openCaptions = new Map<string, Blob>();

export const findOpenCaptions = (url: string) => openCaptions.get(url);

/** What the player needs to play a download. The captions of the one opened before are released. */
export async function openDownloadedMedia(download: Download) {
  for (const url of openCaptions.keys()) URL.revokeObjectURL(url);
  openCaptions.clear();
  const captions = await Promise.all(
    download.languages.map(async (language) => {
      const file = new Blob([await readFile(download, captionsName(language))], { type: 'text/vtt' });
      const url = URL.createObjectURL(file);
      openCaptions.set(url, file);
      return { language, url };
    }),
  );
  return { url: deviceUrlOf(download), captions } satisfies Partial<OpenedItem>;
}
