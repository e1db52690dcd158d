import * as z from 'zod';

/** A code that was sent by mail or SMS, as the student typed it. */
export const typedCode = z.string().max(20);
