import { ApiError } from '../errors';
import { Unreadable } from '../reading';
import { handle } from './handle';

/** As `handle`, for an operation that reads a user's file, whose faults become a 400. */
export const handleReading: typeof handle = (operation, run) =>
  handle(operation, (call) =>
    run(call).catch((error: unknown) => {
      throw error instanceof Unreadable ? new ApiError(400, 'unreadable', error.message) : error;
    }),
  );
