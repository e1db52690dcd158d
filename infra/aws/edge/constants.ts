export const EDGE_REGION = 'us-east-1';

/** Within Lambda's 15-minute limit. */
export const MAX_WAIT_SECONDS = 12 * 60;

export interface EdgeProperties {
  NamePrefix: string;
  Template: string;
}
