export const MAX_BATCHES = 300;
export const MAX_BATCH_COURSES = 20;
export const MAX_BATCH_TEACHERS = 20;
export const MAX_BATCH_PRODUCTS = 10;

/** How many chapters and tests of one batch may have a date. */
export const MAX_BATCH_DATES = 500;

/** How many students are added by hand at once. A sheet adds more. */
export const MAX_ADDED_AT_ONCE = 100;

export const staffBatchPath = (id: string) => `/staff/batches/${id}`;
