import { SALES_PAUSED } from '#shared/discovery/site/rules';
import { ApiError } from '../../platform/errors';
import { findContent } from './store';

class SalesPaused extends ApiError {
  constructor() {
    super(409, 'sales_paused', SALES_PAUSED);
  }
}

/** Stops new orders only. A payment that is under way is still honoured. */
export async function requireSalesOpen() {
  if ((await findContent('status', { consistent: true })).salesPaused) throw new SalesPaused();
}
