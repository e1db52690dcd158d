import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, posix } from 'node:path';
import { declareMeasuredBandwidths } from './master-playlist';
import type { JobSettings } from './settings';

export class FfmpegFailed extends Error {
  override name = 'FfmpegFailed';
}

export class FfmpegMissing extends FfmpegFailed {}

export const INPUT = 'input';

/** Only real containers, so that a playlist under a video's name cannot make ffmpeg open other files. */
const READ_INPUT = ['-format_whitelist', 'mov,matroska,avi,asf,mpeg,mpegts,mxf', '-i', INPUT];

const ROTATION_FILTERS = {
  DEGREE_0: '',
  DEGREES_90: 'transpose=clock,',
  DEGREES_180: 'hflip,vflip,',
  DEGREES_270: 'transpose=cclock,',
};

interface RunOptions {
  cwd: string;
  signal: AbortSignal;
  onOutput?: (text: string) => void;
}

async function run(program: 'ffmpeg' | 'ffprobe', args: string[], { cwd, signal, onOutput }: RunOptions) {
  const child = spawn(program, ['-v', 'error', ...args], {
    cwd,
    signal,
    killSignal: 'SIGKILL',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let [output, errors] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', onOutput ?? ((text: string) => (output += text)));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (errors = (errors + text).slice(-1000)));
  const gone = new Promise((resolve) => child.once('close', resolve));
  const [code] = await once(child, 'close').catch(async (error: NodeJS.ErrnoException) => {
    // An abort is reported as soon as the signal is sent, and the academy must not exit before its child has.
    if (error.name === 'AbortError') await gone;
    if (error.code !== 'ENOENT') throw error;
    throw new FfmpegMissing(
      `A local academy needs ffmpeg for video files, and ${program} is not on its PATH. Install ffmpeg and start the academy again, or import a ready HLS folder.`,
    );
  });
  if (code === 0) return output;
  const reason = errors.trim().split('\n').at(-1)?.replace(`${INPUT}: `, '');
  throw new FfmpegFailed(`It is damaged or is not a video (${program}: ${reason}).`);
}

interface ProbedStream {
  codec_type: string;
  width?: number;
  height?: number;
  sample_aspect_ratio?: string;
  avg_frame_rate?: string;
  disposition?: { attached_pic?: number };
  side_data_list?: { rotation?: number }[];
}

function videoProperties({
  width,
  height,
  sample_aspect_ratio = '1:1',
  avg_frame_rate = '0/0',
  side_data_list = [],
}: ProbedStream) {
  const [numerator, denominator] = sample_aspect_ratio.split(':').map(Number);
  const [frames, seconds] = avg_frame_rate.split('/').map(Number);
  // ffprobe counts anticlockwise, and MediaConvert clockwise.
  const turn = side_data_list.find(({ rotation }) => rotation)?.rotation ?? 0;
  return {
    width,
    height,
    frameRate: { numerator: frames, denominator: seconds },
    // ffprobe does not say whether the container or the stream declared the ratio. Usually the stream does.
    codecMetadata: { sampleAspectRatio: { numerator, denominator } },
    rotation: (360 - turn) % 360 || undefined,
  };
}

/** The input's container, as MediaConvert's Probe describes one. */
export async function probe(options: RunOptions) {
  const output = await run(
    'ffprobe',
    ['-of', 'json', '-show_format', '-show_streams', ...READ_INPUT],
    options,
  );
  const { format, streams } = JSON.parse(output) as {
    format: { duration?: string };
    streams: ProbedStream[];
  };
  const tracks = streams
    .filter(({ disposition }) => !disposition?.attached_pic)
    .map((stream) =>
      stream.codec_type === 'video'
        ? { trackType: 'video', videoProperties: videoProperties(stream) }
        : { trackType: stream.codec_type === 'audio' ? 'audio' : 'data' },
    );
  return { duration: Number(format.duration) || undefined, tracks };
}

const flags = (options: Record<string, string | number>) =>
  Object.entries(options).flatMap(([name, value]) => [`-${name}`, String(value)]);

/** One run that writes the HLS group into the folder `0` and the frames into `1`, named as MediaConvert names them. */
function argumentsFor({ inputs: [input], outputGroups: [hls, frames] }: JobSettings) {
  const shape = ({ width, height }: { width: number; height: number }) =>
    `${ROTATION_FILTERS[input.videoSelector.rotate]}scale=${width}:${height},setsar=1`;
  const { destination, segmentLength } = hls.outputGroupSettings.hlsGroupSettings;
  const base = posix.basename(destination);

  const pictures = hls.outputs.filter((output) => 'videoDescription' in output);
  const sounds = hls.outputs.filter(({ audioDescriptions }) => audioDescriptions);

  const videoStreams = pictures.flatMap(({ videoDescription }, at) => {
    const h264 = videoDescription.codecSettings.h264Settings;
    const rate = h264.framerateNumerator / h264.framerateDenominator;
    return flags({
      map: '0:V:0',
      [`filter:v:${at}`]: `fps=${rate},${shape(videoDescription)},format=yuv420p`,
      [`profile:v:${at}`]: h264.codecProfile.toLowerCase(),
      [`force_key_frames:v:${at}`]: `expr:gte(t,n_forced*${h264.gopSize})`,
      // Capped constant quality is x264's nearest thing to QVBR.
      [`crf:v:${at}`]: 37 - 2 * h264.qvbrSettings.qvbrQualityLevel,
      [`maxrate:v:${at}`]: h264.maxBitrate,
      [`bufsize:v:${at}`]: 2 * h264.maxBitrate,
      // Constant quality ignores this, but without it ffmpeg leaves the stream out of the master playlist.
      [`b:v:${at}`]: h264.maxBitrate,
    });
  });
  const audioStreams = sounds
    .flatMap(({ audioDescriptions }) => audioDescriptions?.[0].codecSettings.aacSettings ?? [])
    .flatMap(({ bitrate, sampleRate }, at) =>
      flags({ map: '0:a:0', [`b:a:${at}`]: bitrate, [`ar:a:${at}`]: sampleRate, [`ac:a:${at}`]: 2 }),
    );
  const streamMap = hls.outputs.map((output) =>
    [
      ...('videoDescription' in output ? [`v:${pictures.indexOf(output)}`] : []),
      ...(output.audioDescriptions ? [`a:${sounds.indexOf(output)}`] : []),
      `name:${output.nameModifier}`,
    ].join(','),
  );
  const [{ videoDescription: still }] = frames.outputs;
  const { framerateNumerator, framerateDenominator, maxCaptures, quality } =
    still.codecSettings.frameCaptureSettings;

  return [
    ...flags({ progress: 'pipe:1' }),
    '-noautorotate',
    ...READ_INPUT,
    ...videoStreams,
    ...audioStreams,
    ...flags({
      'c:v': 'libx264',
      'c:a': 'aac',
      preset: 'veryfast',
      f: 'hls',
      hls_time: segmentLength,
      hls_playlist_type: 'vod',
      start_number: 1,
      hls_segment_filename: `0/${base}%v_%05d.ts`,
      master_pl_name: `${base}.m3u8`,
      var_stream_map: streamMap.join(' '),
    }),
    `0/${base}%v.m3u8`,
    ...flags({
      map: '0:V:0',
      vf: `select='gte(t,selected_n*${framerateDenominator / framerateNumerator})*lt(selected_n,${maxCaptures})',${shape(still)}`,
      vsync: 'vfr',
      'q:v': Math.round(31 - 0.3 * quality),
      start_number: 0,
    }),
    `1/${posix.basename(frames.outputGroupSettings.fileGroupSettings.destination)}.%07d.jpg`,
  ];
}

export async function transcode(
  settings: JobSettings,
  options: RunOptions,
  onPercent: (percent: number) => void,
) {
  const { duration = Infinity } = await probe(options);
  let reached = 0;
  function onOutput(text: string) {
    for (const [, microseconds] of text.matchAll(/^out_time_us=(\d+)/gm)) {
      reached = Math.max(reached, Number(microseconds) / 1e6);
    }
    onPercent(Math.min(99, Math.floor((100 * reached) / duration)));
  }
  await run('ffmpeg', argumentsFor(settings), { ...options, onOutput });
  // ffmpeg reports success for a truncated file.
  if (reached < 0.9 * duration - 1) {
    throw new FfmpegFailed(
      `It breaks off after ${Math.round(reached)} of its ${Math.round(duration)} seconds.`,
    );
  }
  const { destination } = settings.outputGroups[0].outputGroupSettings.hlsGroupSettings;
  await declareMeasuredBandwidths(join(options.cwd, '0', `${posix.basename(destination)}.m3u8`));
}
