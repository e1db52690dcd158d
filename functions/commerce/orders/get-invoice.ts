import { ordersApi } from '#shared/commerce/orders/api';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { invoiceDownload, InvoiceNotReady } from './invoices/files';
import { loadOwnOrder } from './store';

export const getInvoice = handle(ordersApi.getInvoice, async ({ user, input }) => {
  const { invoice, creditNotes = [] } = await loadOwnOrder(user.id, input.id);
  const document = input.creditNote
    ? creditNotes.find(({ number }) => number === input.creditNote)
    : invoice && { number: invoice.number, ready: invoice.state === 'ready' };
  if (!document) throw new NotFound(input.creditNote ? 'That credit note' : 'An invoice for that order');
  if (!document.ready || !document.number) throw new InvoiceNotReady();
  return invoiceDownload(document.number);
});
