import type { Settings } from '#functions/platform/settings';

export const LOOPBACK = '127.0.0.1';
export const DEFAULT_PORT = 4000;
export const DEFAULT_DATA_FOLDER = '.academy';

/** In the data folder while an academy runs on it. It tells other commands where that academy is. */
export const ADDRESS_FILE = 'running.json';

export interface Credentials {
  accessKeyId: string;
  secretAccessKey: string;
}

/** s3rver knows only this pair, and the other stand-ins take any. */
export const LOCAL_CREDENTIALS: Credentials = { accessKeyId: 'S3RVER', secretAccessKey: 'S3RVER' };

export interface CloudAddress {
  url: string;
  /** The format that its functions write. A release of format 1 does not say. */
  format?: number;
  region: string;
  /** Every service but those below. */
  endpoint: string;
  dynamoDbEndpoint: string;
  s3: { endpoint: string; credentials: Credentials };
  settings: Settings;
}

export const clientOptionsFor = (address: CloudAddress) => (service: string) => ({
  region: address.region,
  endpoint: service === 'dynamodb' ? address.dynamoDbEndpoint : address.endpoint,
  credentials: LOCAL_CREDENTIALS,
  // Spelt out, so that nothing in the machine's own AWS profile sends a client elsewhere.
  defaultsMode: 'standard',
  useFipsEndpoint: false,
  useDualstackEndpoint: false,
  ...(service === 's3' && { ...address.s3, forcePathStyle: true }),
});

/** How far a local academy's clock has been moved on, in milliseconds, so that the `academy` command can keep its time. */
export const CLOCK_AHEAD_HEADER = 'x-clock-ahead';
