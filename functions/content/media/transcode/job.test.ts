import { describe, expect, it } from 'vitest';
import { videoConfig } from '#shared/config';
import { describeVideo, jobSettings } from './job';

function outputsFor(VideoProperties, config) {
  const video = describeVideo({ Duration: 60, Tracks: [{ TrackType: 'video', VideoProperties }] });
  return jobSettings(video, 's3://b/in.mp4', 's3://b/out/', videoConfig.parse(config)).OutputGroups[0]
    .Outputs;
}

const sizesFor = (picture, config = {}) =>
  outputsFor(picture, config)
    .map(({ VideoDescription: { Width, Height } }) => `${Width}x${Height}`)
    .join(' ');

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

  it("stop at the operator's cap", () => {
    expect(sizesFor({ Width: 1920, Height: 1080 }, { maxHeight: 360 })).toBe('426x240 640x360');
  });

  it.each([
    ['slides', 30_000, 1001, 14.985],
    ['slides', 3002, 100, 15],
    ['slides', 25, 1, 12.5],
    ['slides', 60, 1, 15],
    ['slides', 10, 1, 10],
    ['slides', 1, 5, 1],
    ['slides', 0, 0, 15],
    ['motion', 50, 1, 25],
    ['motion', 24, 1, 24],
  ])('of %s at %i/%i frames a second have %f', (footage, Numerator, Denominator, rate) => {
    const [output] = outputsFor(
      { Width: 426, Height: 240, FrameRate: { Numerator, Denominator } },
      { footage },
    );
    const { FramerateNumerator, FramerateDenominator } = output.VideoDescription.CodecSettings.H264Settings;
    expect(FramerateNumerator / FramerateDenominator).toBe(rate);
  });

  it('cannot be made from sound alone', () => {
    expect(() => describeVideo({ Duration: 60, Tracks: [{ TrackType: 'audio' }] })).toThrow('no picture');
  });
});
