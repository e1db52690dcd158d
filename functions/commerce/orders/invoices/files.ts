import { msg } from '#shared/text/messages';
import { ApiError } from '../../../platform/errors';
import { invoiceFileKey, invoiceFileName } from './model';

export class InvoiceNotReady extends ApiError {
  constructor() {
    super(409, 'invoice_not_ready', msg('The document is being prepared. Please try again in a moment.'));
  }
}

const files = () => import('../../../platform/files');

export const isRendered = async (number: string) => (await files()).hasFile(invoiceFileKey(number));

export const invoiceDownload = async (number: string) => ({
  fileName: invoiceFileName(number),
  pdf: (await (await files()).readFile(invoiceFileKey(number))).toString('base64'),
});
