import { pluralize } from '#shared/pluralize';
import type { SeatsPlan } from '../model';
import { describeAccess } from './courses';
import type { Product } from './product';

const notThroughRazorpay = () =>
  Promise.reject(new Error('Seats are recorded and cancelled by finance, and have no payment.'));

export const seatsProduct = ({ seats }: SeatsPlan): Product => ({
  checkBuyer: notThroughRazorpay,
  grant: notThroughRazorpay,
  takeBack: notThroughRazorpay,
  giveBack: notThroughRazorpay,
  invoiceLine: describeAccess,
  receiptLine: () => `The academy gives out the ${pluralize(seats, 'seat')}, by name or by code.`,
  account: 'courses',
});
