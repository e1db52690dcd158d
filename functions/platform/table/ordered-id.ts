import { v7 } from 'uuid';

/** Follows a time in a sort key, so that what one process writes within a millisecond stays in order. */
export const orderedId = () => v7();
