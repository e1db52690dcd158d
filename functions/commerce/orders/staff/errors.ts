import { ApiError } from '../../../platform/errors';

/** The payment or the invoice is not in a state that allows this. */
export class NotPossible extends ApiError {
  constructor(message: string) {
    super(409, 'not_possible', message);
  }
}
