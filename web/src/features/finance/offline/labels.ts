export const METHODS = { transfer: 'Bank transfer', cheque: 'Cheque', cash: 'Cash' };
