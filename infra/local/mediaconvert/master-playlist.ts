import { readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** In bits per second: of the largest segment, and of all of them. */
async function bandwidthsOf(playlist: string) {
  const entries = (await readFile(playlist, 'utf8')).matchAll(/^#EXTINF:([\d.]+).*\n(.+)/gm);
  const segments = await Promise.all(
    Array.from(entries, async ([, seconds, name = '']) => ({
      seconds: Number(seconds),
      bits: 8 * (await stat(join(dirname(playlist), name))).size,
    })),
  );
  const total = (field: 'bits' | 'seconds') => segments.reduce((sum, segment) => sum + segment[field], 0);
  const average = Math.ceil(total('bits') / total('seconds'));
  // HLS leaves a segment of under half the target duration out of the peak.
  const longest = Math.max(...segments.map(({ seconds }) => seconds));
  const rates = segments
    .filter(({ seconds }) => seconds >= longest / 2)
    .map((each) => each.bits / each.seconds);
  return { peak: Math.ceil(Math.max(average, ...rates)), average };
}

/** ffmpeg declares the bitrates that it was asked for. MediaConvert declares those that came out. */
export async function declareMeasuredBandwidths(master: string) {
  let text = await readFile(master, 'utf8');
  for (const [entry, attributes = '', name = ''] of text.matchAll(/^#EXT-X-STREAM-INF:(.*)\n(.+)/gm)) {
    const { peak, average } = await bandwidthsOf(join(dirname(master), name));
    const others = attributes.replaceAll(/(AVERAGE-)?BANDWIDTH=\d+,?/g, '');
    text = text.replace(
      entry,
      `#EXT-X-STREAM-INF:BANDWIDTH=${peak},AVERAGE-BANDWIDTH=${average},${others}\n${name}`,
    );
  }
  await writeFile(master, text);
}
