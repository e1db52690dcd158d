import { SALES_PAUSED } from '#shared/discovery/site/rules';
import { ApiError } from '../../platform/errors';
import { findContent } from './store';

class SalesPaused extends ApiError {
  constructor() {
    super(409, 'sales_paused', SALES_PAUSED);
  }
}

/** Blocks new orders only. A payment already in progress is still fulfilled. */
export async function requireSalesOpen() {
  if ((await findContent('status', { consistent: true })).salesPaused) throw new SalesPaused();
}
