import { MB } from '../../sizes';

export const MAX_SHEET_ROWS = 100_000;
export const MAX_SHEET_BYTES = 20 * MB;
export const MAX_BATCH_LENGTH = 100;

/** How many rows one change may name. A whole product or batch has no limit. */
export const MAX_CHOSEN_ROWS = 100;

/** How to read a date such as 03/04/2028. */
export const DATE_ORDERS = ['day-first', 'month-first'] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];
