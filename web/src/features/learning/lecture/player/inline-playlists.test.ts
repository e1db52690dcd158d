import { expect, it } from 'vitest';
import { inlinePlaylists } from './inline-playlists';

const FOLDER = 'https://academy.example/media/a/protected/v/';
const FILES = {
  'index.m3u8': '#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1\n1.m3u8\n',
  '1.m3u8': '#EXT-X-MAP:URI="0.mp4"\n#EXT-X-KEY:METHOD=AES-128,URI="/api/key"\n#EXTINF:6,भाग\n1.m4s\n',
};

it('puts the renditions and the key into the address, and leaves the segments on the site', async () => {
  const read = async (url) => (await fetch(url)).text();
  const key = Uint8Array.of(0, 255, 1).buffer;
  const master = await inlinePlaylists(
    `${FOLDER}index.m3u8`,
    key,
    async (url) => FILES[url.replace(FOLDER, '')],
  );

  expect(await read((await read(master)).split('\n')[2])).toBe(
    `#EXT-X-MAP:URI="${FOLDER}0.mp4"\n#EXT-X-KEY:METHOD=AES-128,URI="data:application/octet-stream;base64,AP8B"\n#EXTINF:6,भाग\n${FOLDER}1.m4s\n`,
  );
});
