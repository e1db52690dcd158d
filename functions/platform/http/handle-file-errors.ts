import { ApiError } from '../errors';
import { Unreadable } from '../file-problems';
import { handle } from './handle';

/** Like `handle`, for an operation that parses a user's file: a parse error becomes a 400. */
export const handleWithFileErrors: typeof handle = (operation, run) =>
  handle(operation, (call) =>
    run(call).catch((error: unknown) => {
      throw error instanceof Unreadable ? new ApiError(400, 'unreadable', error.message) : error;
    }),
  );
