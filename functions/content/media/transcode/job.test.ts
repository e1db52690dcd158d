import { describe, expect, it } from 'vitest';
import { describeVideo, jobSettings } from './job';

function sizesFor(VideoProperties) {
  const video = describeVideo({ Duration: 60, Tracks: [{ TrackType: 'video', VideoProperties }] });
  const [{ Outputs }] = jobSettings(video, 's3://b/in.mp4', 's3://b/out/').OutputGroups;
  return Outputs.map(({ VideoDescription: { Width, Height } }) => `${Width}x${Height}`).join(' ');
}

describe('the renditions', () => {
  it.each([
    [{ Width: 3840, Height: 2160 }, '426x240 640x360 960x540 1280x720 1920x1080'],
    [{ Width: 1279, Height: 719 }, '426x240 640x360 960x540'],
    [{ Width: 175, Height: 143 }, '174x142'],
    [{ Width: 640, Height: 360, Rotation: 90 }, '136x240 202x360 304x540'],
    [
      { Width: 720, Height: 576, SampleAspectRatio: { Numerator: 64, Denominator: 45 } },
      '426x240 640x360 960x540',
    ],
    [{ Width: 640, Height: 360, CodecMetadata: { Rotation: 90 } }, '136x240 202x360 304x540'],
    [
      { Width: 720, Height: 576, CodecMetadata: { SampleAspectRatio: { Numerator: 64, Denominator: 45 } } },
      '426x240 640x360 960x540',
    ],
  ])('of %j are %s', (picture, sizes) => {
    expect(sizesFor(picture)).toBe(sizes);
  });

  it('cannot be made from sound alone', () => {
    expect(() => describeVideo({ Duration: 60, Tracks: [{ TrackType: 'audio' }] })).toThrow('no picture');
  });
});
