import { pluralize } from '../../pluralize';
import { describeValidity, isRenewable, type Validity } from './validity';

/** `for 12 months`, `for life` or `until 15 February 2028`. */
export const describeTerm = (validity: Validity) =>
  (isRenewable(validity) ? 'for ' : '') + describeValidity(validity);

/** `Access for 12 months`, or `3 courses for life`. */
export const describeProduct = (courseIds: string[], validity: Validity) =>
  `${courseIds.length > 1 ? pluralize(courseIds.length, 'course') : 'Access'} ${describeTerm(validity)}`;

export const describeGst = (includesGst?: boolean) => (includesGst ? 'GST included' : '+ GST');
