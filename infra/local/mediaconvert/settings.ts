import * as z from 'zod';

/** The emulator accepts only the settings that it implements, within MediaConvert's documented bounds. */
const only = z.strictObject;

const s3Url = z.string().regex(/^s3:\/\/[^/]+\/[\w./-]+$/);
const side = z.int().min(32).max(8192).multipleOf(2);

const picture = <Codec extends z.ZodType>(codecSettings: Codec) =>
  only({ width: side, height: side, scalingBehavior: z.literal('STRETCH_TO_OUTPUT'), codecSettings });

const h264Settings = only({
  rateControlMode: z.literal('QVBR'),
  qvbrSettings: only({ qvbrQualityLevel: z.int().min(1).max(10) }),
  maxBitrate: z.int().min(1000),
  qualityTuningLevel: z.literal('SINGLE_PASS'),
  codecProfile: z.enum(['BASELINE', 'MAIN', 'HIGH']),
  framerateControl: z.literal('SPECIFIED'),
  framerateNumerator: z.int().min(1),
  framerateDenominator: z.int().min(1),
  gopSizeUnits: z.literal('SECONDS'),
  gopSize: z.number().positive(),
  sceneChangeDetect: z.literal('TRANSITION_DETECTION'),
  parControl: z.literal('SPECIFIED'),
  parNumerator: z.literal(1),
  parDenominator: z.literal(1),
});

const aacSettings = only({
  bitrate: z.literal([40_000, 48_000, 56_000, 64_000, 80_000, 96_000, 112_000, 128_000]),
  codingMode: z.literal('CODING_MODE_2_0'),
  sampleRate: z.literal([32_000, 48_000]),
}).refine(
  ({ bitrate, sampleRate }) => sampleRate === 32_000 || bitrate >= 64_000,
  'The bitrate is too low for the sample rate',
);

const audioDescriptions = z.tuple([
  only({ audioSourceName: z.string(), codecSettings: only({ codec: z.literal('AAC'), aacSettings }) }),
]);

const hlsOutput = {
  nameModifier: z.string().regex(/^\w+$/),
  containerSettings: only({ container: z.literal('M3U8') }),
};

const rendition = only({
  ...hlsOutput,
  videoDescription: picture(only({ codec: z.literal('H_264'), h264Settings })),
  audioDescriptions: audioDescriptions.optional(),
});

const audioRendition = only({
  ...hlsOutput,
  outputSettings: only({
    hlsSettings: only({
      audioTrackType: z.literal('AUDIO_ONLY_VARIANT_STREAM'),
      audioOnlyContainer: z.literal('M2TS'),
    }),
  }),
  audioDescriptions,
});

const hlsGroup = only({
  outputGroupSettings: only({
    type: z.literal('HLS_GROUP_SETTINGS'),
    hlsGroupSettings: only({
      destination: s3Url,
      segmentLength: z.int().min(1),
      minSegmentLength: z.literal(0),
    }),
  }),
  outputs: z.array(z.union([rendition, audioRendition])).min(1),
});

const frameCaptureSettings = only({
  framerateNumerator: z.int().min(1),
  framerateDenominator: z.int().min(1),
  maxCaptures: z.int().min(1),
  quality: z.int().min(1).max(100),
});

const frameGroup = only({
  outputGroupSettings: only({
    type: z.literal('FILE_GROUP_SETTINGS'),
    fileGroupSettings: only({ destination: s3Url }),
  }),
  outputs: z.tuple([
    only({
      containerSettings: only({ container: z.literal('RAW') }),
      videoDescription: picture(only({ codec: z.literal('FRAME_CAPTURE'), frameCaptureSettings })),
    }),
  ]),
});

const input = only({
  fileInput: s3Url,
  timecodeSource: z.literal('ZEROBASED'),
  videoSelector: only({ rotate: z.enum(['DEGREE_0', 'DEGREES_90', 'DEGREES_180', 'DEGREES_270']) }),
  audioSelectors: z.record(z.string(), only({ defaultSelection: z.literal('DEFAULT') })).optional(),
});

const settings = only({
  timecodeConfig: only({ source: z.literal('ZEROBASED') }),
  inputs: z.tuple([input]),
  outputGroups: z.tuple([hlsGroup, frameGroup]),
}).refine(
  ({ inputs: [{ audioSelectors = {} }], outputGroups: [{ outputs }] }) =>
    outputs.every(({ audioDescriptions: audio }) => !audio || audio[0].audioSourceName in audioSelectors),
  'An audioSourceName matches no audio selector',
);

export const createJobRequest = only({
  role: z.string(),
  settings,
  clientRequestToken: z.string().max(64),
  statusUpdateInterval: z.literal('SECONDS_10'),
  userMetadata: z.record(z.string(), z.string()),
});

export const probeRequest = only({ inputFiles: z.tuple([only({ fileUrl: s3Url })]) });

export type JobSettings = z.infer<typeof settings>;
