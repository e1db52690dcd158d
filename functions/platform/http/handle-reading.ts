import { ApiError } from '../errors';
import { Unreadable } from '../reading';
import { handle } from './handle';

/** Like `handle`, for an operation that parses a user's file: a parse error becomes a 400. */
export const handleReading: typeof handle = (operation, run) =>
  handle(operation, (call) =>
    run(call).catch((error: unknown) => {
      throw error instanceof Unreadable ? new ApiError(400, 'unreadable', error.message) : error;
    }),
  );
