import { expect, it } from 'vitest';
import { protectMaster, protectRendition } from './playlists';

const protect = (...lines) => protectRendition(lines.join('\r\n'), 'a', '/key');
const KEY = '#EXT-X-KEY:METHOD=AES-128,URI="/key"';
const ivOf = (number) => Buffer.from([...Array(14).fill(0), number >> 8, number & 255]);

it('makes a file of each byte range, and leaves only the initialization sections plain', () => {
  const { text, pieces } = protect(
    '#EXTM3U',
    '#EXT-X-MEDIA-SEQUENCE:255',
    '#EXT-X-MAP:URI="1.m4s",BYTERANGE="10@0"',
    '#EXTINF:6,',
    '#EXT-X-BYTERANGE:20@10',
    '1.m4s',
    '#EXTINF:6,a: title',
    '#EXT-X-BYTERANGE:5',
    '1.m4s',
    '#EXT-X-DISCONTINUITY',
    '#EXT-X-MAP:URI="2.mp4"',
    '#EXTINF:1,',
    '3.m4s',
  );

  expect(text.trim().split('\n').slice(2)).toEqual([
    '#EXT-X-MAP:URI="a-0.m4s"',
    KEY,
    '#EXTINF:6,',
    'a-1.m4s',
    '#EXTINF:6,a: title',
    'a-2.m4s',
    '#EXT-X-DISCONTINUITY',
    '#EXT-X-KEY:METHOD=NONE',
    '#EXT-X-MAP:URI="a-3.mp4"',
    KEY,
    '#EXTINF:1,',
    'a-4.m4s',
  ]);
  expect(pieces.map(({ from, iv }) => [from.file, from.range, iv])).toEqual([
    ['1.m4s', { start: 0, length: 10 }, undefined],
    ['1.m4s', { start: 10, length: 20 }, ivOf(255)],
    ['1.m4s', { start: 30, length: 5 }, ivOf(256)],
    ['2.mp4', undefined, undefined],
    ['3.m4s', undefined, ivOf(257)],
  ]);
});

it("undoes a folder's own encryption, and names none of its keys", () => {
  const segment = (name) => ['#EXTINF:6,', name];
  const { text, pieces } = protect(
    '#EXT-X-KEY:METHOD=AES-128,URI="1.key",IV=0x0102',
    ...segment('2.ts'),
    '#EXT-X-KEY:METHOD=AES-128,URI="3.key"',
    ...segment('4.ts'),
    '#EXT-X-KEY:METHOD=NONE',
    ...segment('5.ts'),
  );

  expect(pieces.map(({ from }) => from.cipher)).toEqual([
    { keyFile: '1.key', iv: ivOf(258) },
    { keyFile: '3.key', iv: ivOf(1) },
    undefined,
  ]);
  expect(text.match(/#EXT-X-KEY.*/g)).toEqual([KEY]);
  expect(
    protectMaster('#EXTM3U\n#EXT-X-SESSION-KEY:URI="1.key"\n#EXT-X-I-FRAME-STREAM-INF:URI="9.m3u8"\n'),
  ).toBe('#EXTM3U\n');
});
