import { financePaymentsApi } from '#shared/finance/payments-api';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { invoiceDownload, InvoiceNotReady, isRendered } from '../invoices/files';
import { findInvoice } from '../invoices/store';

export const getDocument = handle(financePaymentsApi.getDocument, async ({ input: { number } }) => {
  if (!(await findInvoice(number))) throw new NotFound('That document');
  if (!(await isRendered(number))) throw new InvoiceNotReady();
  return invoiceDownload(number);
});
