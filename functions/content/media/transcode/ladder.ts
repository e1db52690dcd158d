import type { VideoConfig } from '#shared/config';
import type { VIDEO_HEIGHTS } from '#shared/content/media/keys';

export interface Ladder {
  /** Each segment has one key frame, and on a still slide the key frames are most of the picture's bytes. */
  segmentSeconds: number;
  maxFrameRate: number;
  /** QVBR's level, from 1 to 10. */
  quality: number;
  /** In bits per second. QVBR spends only what the picture needs, so these bound moving footage. */
  maxBitrates: Record<(typeof VIDEO_HEIGHTS)[number], number>;
  /** The same in every rendition. MediaConvert takes stereo below 64 kbit/s only at 32 kHz or less. */
  audio: { Bitrate: number; SampleRate: number };
}

export const LADDERS: Record<VideoConfig['footage'], Ladder> = {
  slides: {
    segmentSeconds: 10,
    maxFrameRate: 15,
    quality: 6,
    maxBitrates: { 240: 100_000, 360: 320_000, 540: 650_000, 720: 1_100_000, 1080: 2_000_000 },
    audio: { Bitrate: 48_000, SampleRate: 32_000 },
  },
  motion: {
    segmentSeconds: 6,
    maxFrameRate: 30,
    quality: 7,
    maxBitrates: { 240: 350_000, 360: 700_000, 540: 1_400_000, 720: 2_500_000, 1080: 4_500_000 },
    audio: { Bitrate: 96_000, SampleRate: 48_000 },
  },
};
