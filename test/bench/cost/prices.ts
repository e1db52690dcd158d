import { METERED } from '#shared/cloudfront-plans';

const MILLION = 1e6;

const priced =
  (source) =>
  (dollars, per, free = 0) => ({ each: dollars / per, free, source });

/** AWS's list prices for Mumbai in October and November 2026, before tax, as public copies of its price list quote them. */
const mumbai = priced('');

/** From memory of AWS's pricing pages, mostly for US regions, and not checked. */
const unchecked = priced('*');

/** What a unit costs, and how many are free every month. Allowances that end after a first year are left out. */
export const PRICES = {
  'CloudFront requests': mumbai(METERED.requests.each, 1, METERED.requests.free),
  'CloudFront GB': mumbai(METERED.sentGb.each, 1, METERED.sentGb.free),
  'CloudFront function calls': unchecked(0.1, MILLION, 2 * MILLION),
  'HTTP API requests': mumbai(1.05, MILLION),
  'WebSocket messages': unchecked(1, MILLION),
  'WebSocket minutes': unchecked(0.25, MILLION),
  'Lambda calls': mumbai(0.2, MILLION, MILLION),
  'Lambda GB-seconds': mumbai(0.000_013_333_4, 1, 400_000),
  'Table read units': mumbai(0.1425, MILLION),
  'Table write units': mumbai(0.71, MILLION),
  'Table GB': mumbai(0.285, 1, 25),
  'Point-in-time recovery GB': unchecked(0.228, 1),
  'Log GB written': mumbai(0.67, 1, 5),
  'Log GB kept': unchecked(0.03, 1, 5),
  'Alarm metrics': unchecked(0.1, 1, 10),
  'Custom metrics': unchecked(0.3, 1, 10),
  Dashboards: unchecked(3, 1, 3),
  'KMS calls': unchecked(0.03, 10_000, 20_000),
  'S3 GB': unchecked(METERED.storedGb.each, 1),
  'S3 reads': unchecked(0.4, MILLION),
  'Cognito users': mumbai(0.015, 1, 10_000),
};
