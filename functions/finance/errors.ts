import { ApiError } from '../platform/errors';

export class MonthClosed extends ApiError {
  constructor() {
    super(
      409,
      'month_closed',
      'That month is closed. Whatever has happened since belongs to the open months.',
    );
  }
}

export class CannotResolve extends ApiError {
  constructor(why: string) {
    super(409, 'cannot_resolve', why);
  }
}
