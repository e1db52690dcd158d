import { ApiError } from '../../../platform/errors';

/** The payment or invoice is not in a state that allows the action. */
export class NotPossible extends ApiError {
  constructor(message: string) {
    super(409, 'not_possible', message);
  }
}
