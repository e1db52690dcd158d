import type { Settings } from '#functions/platform/settings';

export const LOOPBACK = '127.0.0.1';
export const DEFAULT_PORT = 4000;
export const DEFAULT_DATA_FOLDER = '.academy';

/** Exists in the data folder while an academy runs, and tells other commands where to reach it. */
export const ADDRESS_FILE = 'running.json';

export interface Credentials {
  accessKeyId: string;
  secretAccessKey: string;
}

/** s3rver accepts only this pair, and the other emulators accept any. */
export const LOCAL_CREDENTIALS: Credentials = { accessKeyId: 'S3RVER', secretAccessKey: 'S3RVER' };

export interface CloudAddress {
  url: string;
  /** The data format that the academy's functions write. Absent for a format 1 release. */
  format?: number;
  region: string;
  /** The endpoint of every service except those below. */
  endpoint: string;
  dynamoDbEndpoint: string;
  s3: { endpoint: string; credentials: Credentials };
  settings: Settings;
}

export const clientOptionsFor = (address: CloudAddress) => (service: string) => ({
  region: address.region,
  endpoint: service === 'dynamodb' ? address.dynamoDbEndpoint : address.endpoint,
  credentials: LOCAL_CREDENTIALS,
  // Set explicitly, so that nothing in the machine's own AWS profile redirects a client.
  defaultsMode: 'standard',
  useFipsEndpoint: false,
  useDualstackEndpoint: false,
  ...(service === 's3' && { ...address.s3, forcePathStyle: true }),
});

/** How many milliseconds a local academy's clock is ahead, so that the `academy` command can match it. */
export const CLOCK_AHEAD_HEADER = 'x-clock-ahead';
