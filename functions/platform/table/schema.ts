/** The table's schema, shared by the stack and the local cloud. All keys are strings. */
export const INDEXES = ['gsi1', 'gsi2'] as const;

export type IndexName = (typeof INDEXES)[number];

/** Epoch seconds. TTL only frees space, and can be days late, so code checks every expiry itself. */
export const TTL_ATTRIBUTE = 'ttl';

export interface Key {
  pk: string;
  sk: string;
}

/** Pads a time or a count, so that sort keys order as the numbers do. */
export const sortable = (number: number) => String(number).padStart(15, '0');
