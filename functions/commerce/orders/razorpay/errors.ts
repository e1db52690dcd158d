import { ApiError } from '../../../platform/errors';

export class GatewayUnavailable extends ApiError {
  constructor(cause: string) {
    super(503, 'gateway_unavailable', 'The payment service is not answering. Please try again.');
    this.cause = cause;
  }
}

/** Razorpay rejected the request itself, so a retry would not help. */
export class GatewayRefused extends ApiError {
  constructor(readonly description: string) {
    super(409, 'gateway_refused', `Razorpay refused: ${description}`);
  }
}

export class PaymentsOff extends ApiError {
  constructor() {
    super(409, 'payments_off', 'This academy is not taking payments yet.');
  }
}
