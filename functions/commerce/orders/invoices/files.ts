import { ApiError } from '../../../platform/errors';
import { fileKeyOf, fileNameOf } from './model';

export class InvoiceNotReady extends ApiError {
  constructor() {
    super(409, 'invoice_not_ready', 'The document is being prepared. Please try again in a moment.');
  }
}

const files = () => import('../../../platform/files');

export const isDrawn = async (number: string) => (await files()).hasFile(fileKeyOf(number));

export const asDownload = async (number: string) => ({
  fileName: fileNameOf(number),
  pdf: (await (await files()).readFile(fileKeyOf(number))).toString('base64'),
});
