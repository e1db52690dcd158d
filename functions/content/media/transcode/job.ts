import type { Container, FrameRate, InputRotate, JobSettings, Output } from '@aws-sdk/client-mediaconvert';
import type { VideoConfig } from '#shared/config';
import { VIDEO_HEIGHTS } from '#shared/content/media/keys';
import { Unreadable } from '../../../platform/file-problems';
import { PLAYLIST } from '../model';
import { type Ladder, LADDERS } from './ladder';

const AUDIO = 'Audio Selector 1';
const LATEST_POSTER_SECOND = 30;

/** The smallest side that MediaConvert encodes. */
const MIN_SIDE = 32;

const ROTATIONS: Record<number, InputRotate> = { 90: 'DEGREES_90', 180: 'DEGREES_180', 270: 'DEGREES_270' };

/**
 * Capture always begins with the first frame, which is often black. A very short video has no second capture.
 */
export const FRAME_NAMES = ['frame.0000000.jpg', 'frame.0000001.jpg'];

export interface SourceVideo {
  /** Display dimensions: after rotation, and in square pixels. */
  width: number;
  height: number;
  rotate: InputRotate;
  frameRate?: FrameRate;
  hasAudio: boolean;
  durationSeconds: number;
}

export function describeVideo({ Duration, Tracks = [] }: Container = {}): SourceVideo {
  const picture = Tracks.find(({ TrackType }) => TrackType === 'video')?.VideoProperties;
  const { Width = 0, Height = 0, CodecMetadata: stream } = picture ?? {};
  // Probe reports container and stream metadata separately, and a file may have only one of them.
  const Rotation = picture?.Rotation ?? stream?.Rotation ?? 0;
  const pixel = picture?.SampleAspectRatio ?? stream?.SampleAspectRatio;
  if (!Duration || Math.min(Width, Height) < MIN_SIDE) {
    throw new Unreadable(
      `It has no picture of at least ${MIN_SIDE} pixels a side, or no known length. Export it as MP4.`,
    );
  }
  const wide = (Width * (pixel?.Numerator || 1)) / (pixel?.Denominator || 1);
  const [width, height] = Rotation % 180 === 90 ? [Height, wide] : [wide, Height];
  const hasAudio = Tracks.some(({ TrackType }) => TrackType === 'audio');
  const frameRate = picture?.FrameRate ?? stream?.CodedFrameRate;
  return {
    width,
    height,
    rotate: ROTATIONS[Rotation] ?? 'DEGREE_0',
    frameRate,
    hasAudio,
    durationSeconds: Duration,
  };
}

/** H.264 requires even dimensions. */
function sizeAt(video: SourceVideo, height: number) {
  const Height = 2 * Math.floor(height / 2);
  return { Width: Math.max(MIN_SIDE, 2 * Math.round((video.width * Height) / video.height / 2)), Height };
}

/** Keeps every second, third or nth frame, because an uneven choice of frames stutters. */
function frameRateWithin({ Numerator, Denominator }: FrameRate = {}, most: number) {
  const source = Numerator && Denominator ? Numerator / Denominator : most;
  // A phone's "30" is often 30.02, which must not count as more than twice 15.
  const rate = Math.min(most, source / Math.ceil(source / most / 1.02));
  // MediaConvert takes no rate below one.
  return { FramerateNumerator: Math.round(1000 * Math.max(1, rate)), FramerateDenominator: 1000 };
}

const audioDescriptions = ({ audio }: Ladder): Output['AudioDescriptions'] => [
  {
    AudioSourceName: AUDIO,
    CodecSettings: { Codec: 'AAC', AacSettings: { ...audio, CodingMode: 'CODING_MODE_2_0' } },
  },
];

/** A variant stream of its own, which the player chooses for audio only. */
const audioRendition = (ladder: Ladder): Output => ({
  NameModifier: '_audio',
  ContainerSettings: { Container: 'M3U8' },
  OutputSettings: {
    HlsSettings: { AudioTrackType: 'AUDIO_ONLY_VARIANT_STREAM', AudioOnlyContainer: 'M2TS' },
  },
  AudioDescriptions: audioDescriptions(ladder),
});

/** Audio is muxed into every rendition, because the player's light build has no separate audio tracks. */
function rendition(video: SourceVideo, step: (typeof VIDEO_HEIGHTS)[number], ladder: Ladder): Output {
  const size = sizeAt(video, Math.min(step, video.height));
  return {
    NameModifier: `_${size.Height}p`,
    ContainerSettings: { Container: 'M3U8' },
    VideoDescription: {
      ...size,
      ScalingBehavior: 'STRETCH_TO_OUTPUT',
      CodecSettings: {
        Codec: 'H_264',
        H264Settings: {
          RateControlMode: 'QVBR',
          QvbrSettings: { QvbrQualityLevel: ladder.quality },
          MaxBitrate: ladder.maxBitrates[step],
          // More passes would move the job to the more expensive professional tier.
          QualityTuningLevel: 'SINGLE_PASS',
          CodecProfile: 'HIGH',
          FramerateControl: 'SPECIFIED',
          ...frameRateWithin(video.frameRate, ladder.maxFrameRate),
          GopSizeUnits: 'SECONDS',
          GopSize: ladder.segmentSeconds,
          SceneChangeDetect: 'TRANSITION_DETECTION',
          ParControl: 'SPECIFIED',
          ParNumerator: 1,
          ParDenominator: 1,
        },
      },
    },
    ...(video.hasAudio && { AudioDescriptions: audioDescriptions(ladder) }),
  };
}

function frameCapture(video: SourceVideo): Output {
  const second = Math.min(LATEST_POSTER_SECOND, Math.ceil(video.durationSeconds / 4));
  return {
    ContainerSettings: { Container: 'RAW' },
    VideoDescription: {
      ...sizeAt(video, Math.min(720, video.height)),
      ScalingBehavior: 'STRETCH_TO_OUTPUT',
      CodecSettings: {
        Codec: 'FRAME_CAPTURE',
        FrameCaptureSettings: {
          FramerateNumerator: 1,
          FramerateDenominator: second,
          MaxCaptures: FRAME_NAMES.length,
          Quality: 90,
        },
      },
    },
  };
}

/** `input` is the source file's `s3://` URL, and `folder` is the URL of the output prefix. */
export function jobSettings(
  video: SourceVideo,
  input: string,
  folder: string,
  { footage, maxHeight }: VideoConfig,
): JobSettings {
  const ladder = LADDERS[footage];
  // A source below the lowest step keeps its own height.
  const steps = VIDEO_HEIGHTS.filter(
    (step, index) => index === 0 || step <= Math.min(video.height, maxHeight),
  );
  return {
    TimecodeConfig: { Source: 'ZEROBASED' },
    Inputs: [
      {
        FileInput: input,
        TimecodeSource: 'ZEROBASED',
        VideoSelector: { Rotate: video.rotate },
        ...(video.hasAudio && { AudioSelectors: { [AUDIO]: { DefaultSelection: 'DEFAULT' } } }),
      },
    ],
    OutputGroups: [
      {
        OutputGroupSettings: {
          Type: 'HLS_GROUP_SETTINGS',
          HlsGroupSettings: {
            Destination: folder + PLAYLIST.replace('.m3u8', ''),
            SegmentLength: ladder.segmentSeconds,
            MinSegmentLength: 0,
          },
        },
        Outputs: [
          ...steps.map((step) => rendition(video, step, ladder)),
          ...(video.hasAudio ? [audioRendition(ladder)] : []),
        ],
      },
      {
        OutputGroupSettings: {
          Type: 'FILE_GROUP_SETTINGS',
          FileGroupSettings: { Destination: `${folder}frame` },
        },
        Outputs: [frameCapture(video)],
      },
    ],
  };
}
