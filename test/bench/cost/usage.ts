import { alarmSpecsOf } from '#infra/aws/monitoring/alarms';
import { DEFAULT_MEMORY_MB, FUNCTIONS, LONG_TASK_FUNCTION } from '#infra/functions';
import { PUBLIC_CACHE_SECONDS, PUBLIC_PREFIX } from '#shared/api/http';
import { LECTURES_PER_COURSE } from '../api/academy';
import { operationNamed } from '../api/probe';
import { sum } from '../table/units';
import { callsOfAMonth, INTERVALS, MONTH, videoMinutesOf } from './month';

const GB = 1e9;
const MINUTES_A_MONTH = 30 * 24 * 60;

/** What only AWS could measure. */
const ASSUMED = {
  msPerCall: 10,
  msPerRoundTrip: 8,
  msPerLongTask: 1000,
  /** One call in a hundred starts cold, for half a second, and decrypts a secret if it has any. */
  coldShare: 0.01,
  coldMs: 500,
  /** Lambda's START, END and REPORT lines, and the gateway's one. They are kept three months. */
  logBytesPerCall: 350,
  logBytesPerRequest: 200,
  /** Each asks for a public address again when its copy expires. */
  edgeCaches: 10,
  /** The page, and the scripts and posters that the browser does not have yet. */
  filesPerVisit: 20,
  bytesPerVisit: 500_000,
  /** Rendering a page, besides its round trips. */
  msPerPage: 100,
  /** Crawlers fetch each lecture's page this often, and scanners ask for this many pages that do not exist. */
  crawlsPerLecture: 10,
  strayRequests: 30_000,
  monthsOfDataKept: 12,
  /** The web app, posters, notes and the search index; then each student's picture and invoices. */
  fileGb: 5,
  fileBytesPerStudent: 50_000,
  /** Of the students active in a month, the daily count reads this many's viewings, a year's worth each. */
  studentsSampled: 500,
  bytesPerViewing: 150,
};

/** Bits a second as watched, and of all renditions as stored. */
export const ENCODINGS = {
  /** An assumption, and more than either clip of the `video` benchmark takes. */
  '1.5 Mbit/s': { watched: 1.5e6, stored: 6e6, segmentSeconds: 6 },
  /** The `video` benchmark's clips with the default settings: 720p, and every rendition up to it. */
  'moving clip': { watched: 0.35e6, stored: 1.09e6, segmentSeconds: 10 },
  'slides clip': { watched: 0.13e6, stored: 0.48e6, segmentSeconds: 10 },
};

/** Usage is `[[what is billed, how much]]`. */
const scaled = (usage, times) => usage.map(([name, amount]) => [name, amount * times]);

const logs = (bytes) => [
  ['Log GB written', bytes / GB],
  ['Log GB kept', (3 * bytes) / GB],
];

const table = (bytes) => ['Table GB', 'Point-in-time recovery GB'].map((name) => [name, bytes / GB]);

const specOf = (name) => FUNCTIONS.find((spec) => spec.name === name);

const readsParameters = (name) => specOf(name).grants.some(({ resource }) => resource.kind === 'parameter');

/** Of the calls to functions and to the table that the probe saw. */
function workOf({ invoked, depth, reads, writes }) {
  const gbSeconds = sum(invoked, (name) => {
    const { memoryMb = DEFAULT_MEMORY_MB } = specOf(name);
    const own =
      { [LONG_TASK_FUNCTION]: ASSUMED.msPerLongTask, pages: ASSUMED.msPerPage }[name] ?? ASSUMED.msPerCall;
    const ms = own + (depth / invoked.length) * ASSUMED.msPerRoundTrip + ASSUMED.coldShare * ASSUMED.coldMs;
    return (memoryMb / 1024) * (ms / 1000);
  });
  return [
    ['Lambda calls', invoked.length],
    ['Lambda GB-seconds', gbSeconds],
    ['KMS calls', invoked.filter(readsParameters).length * ASSUMED.coldShare],
    ['Table read units', reads],
    ['Table write units', writes],
    ...logs(invoked.length * ASSUMED.logBytesPerCall),
  ];
}

const withTasks = (measured) => [...workOf(measured), ...workOf(measured.tasks)];

function usageOfCalls(label, calls, measured) {
  const { path } = operationNamed(label);
  const isPublic = path.startsWith(PUBLIC_PREFIX);
  // Only an address that is the same for everyone is counted as cached.
  const isShared = isPublic && !/\{|search/.test(path);
  const refreshes = (ASSUMED.edgeCaches * MINUTES_A_MONTH * 60) / PUBLIC_CACHE_SECONDS;
  const atEdge = [
    ['CloudFront requests', 1],
    ['CloudFront GB', measured.replyBytes / GB],
    ['CloudFront function calls', isPublic ? 0 : 1],
  ];
  const atOrigin = [
    ['HTTP API requests', 1],
    ...logs(ASSUMED.logBytesPerRequest),
    ...withTasks(measured),
    ...table(Math.max(0, measured.storedBytes) * ASSUMED.monthsOfDataKept),
  ];
  return [...scaled(atEdge, calls), ...scaled(atOrigin, isShared ? Math.min(calls, refreshes) : calls)];
}

/** Half of students' visits start at the home page, which is cached. Every other page is counted as a miss. */
function usageOfPages(students, month, lectures, measured) {
  const refreshes = (ASSUMED.edgeCaches * MINUTES_A_MONTH * 60) / PUBLIC_CACHE_SECONDS;
  const visits = (students * month.visits) / 2;
  const robots = lectures * ASSUMED.crawlsPerLecture + ASSUMED.strayRequests;
  const atOrigin = (label) => [
    ['HTTP API requests', 1],
    ...logs(ASSUMED.logBytesPerRequest),
    ...workOf(measured.get(label)),
  ];
  const atEdge = [
    ['CloudFront requests', 1],
    ['CloudFront function calls', 1],
    ['CloudFront GB', measured.get('course page').replyBytes / GB],
  ];
  return [
    ...scaled(atOrigin('home page'), Math.min(visits, refreshes)),
    ...scaled(atOrigin('course page'), visits + robots),
    // A student's requests at the edge are among the files of a visit.
    ...scaled(atEdge, robots),
  ];
}

function besideTheApi(month, measured) {
  const pings = month.minutesWithPageOpen / INTERVALS.keepAlive;
  const files = month.visits * ASSUMED.filesPerVisit;
  return [
    ['CloudFront requests', files],
    ['CloudFront function calls', files],
    ['CloudFront GB', (month.visits * ASSUMED.bytesPerVisit) / GB],
    ['S3 reads', month.visits],
    ['S3 GB', ASSUMED.fileBytesPerStudent / GB],
    ['WebSocket minutes', month.minutesWithPageOpen],
    ['WebSocket messages', pings + month.visits],
    ...scaled(workOf(measured.get('socket opens')), month.visits),
    ...scaled(workOf(measured.get('socket pings')), pings),
    // The daily count reads each student's progress, about 2 kB.
    ['Table read units', 30 / 4],
  ];
}

/** The alarms and the dashboard come only with `alerts`, which an academy that takes payments should set. */
function monitoring() {
  const workerNames = FUNCTIONS.filter((spec) => !spec.api && !spec.pages && !spec.poolTriggers).map(
    ({ name }) => name,
  );
  const watched = { apiId: 'api', tableName: 'table', failuresQueueName: 'queue', workerNames };
  const metrics = alarmSpecsOf({ stage: 'prod', payments: {} }, watched).flatMap(({ metric }) =>
    metric.usingMetrics ? Object.values(metric.usingMetrics) : metric,
  );
  return [
    ['Alarm metrics', metrics.length],
    ['Custom metrics', metrics.filter(({ namespace }) => !namespace.startsWith('AWS/')).length],
    ['Dashboards', 1],
  ];
}

/** Every lecture is taken to be paid, and so is stored twice: plain, and encrypted. */
function usageOfVideo(minutesWatched, minutesStored, { watched, stored, segmentSeconds }) {
  const segments = (minutesWatched * 60) / segmentSeconds;
  return [
    ['CloudFront GB', (minutesWatched * 60 * watched) / 8 / GB],
    ['CloudFront requests', segments],
    ['S3 reads', segments / 2],
    ['S3 GB', (2 * minutesStored * 60 * stored) / 8 / GB],
  ];
}

export function usageAt(students, { measured, catalogueBytes, courseCount }, month = MONTH) {
  const calls = new Map();
  for (const [label, count] of callsOfAMonth(month))
    calls.set(label, (calls.get(label) ?? 0) + count * students);
  const schedules = FUNCTIONS.filter(({ everyMinutes }) => everyMinutes).flatMap(({ name, everyMinutes }) =>
    scaled(workOf(measured.get(`schedule of ${name}`).tasks), MINUTES_A_MONTH / everyMinutes),
  );
  const lectures = courseCount * LECTURES_PER_COURSE;
  const pages = usageOfPages(students, month, lectures, measured);
  const viewingBytes = ASSUMED.monthsOfDataKept * month.lectures * ASSUMED.bytesPerViewing;
  // The master playlist, and those of two renditions.
  const playlists = [['CloudFront requests', 3 * students * month.lectures]];
  return {
    pages,
    academy: [
      ...pages,
      ...schedules,
      ...monitoring(),
      ...table(catalogueBytes),
      ['S3 GB', ASSUMED.fileGb],
      ['Table read units', 30 * Math.min(students, ASSUMED.studentsSampled) * Math.ceil(viewingBytes / 4096)],
      ...[...calls].flatMap(([label, count]) => usageOfCalls(label, count, measured.get(label))),
      ...scaled(besideTheApi(month, measured), students),
    ],
    video: (encoding) => [
      ...playlists,
      ...usageOfVideo(students * videoMinutesOf(month), lectures * month.minutesPerLecture, encoding),
    ],
    cognito: [['Cognito users', students]],
  };
}
