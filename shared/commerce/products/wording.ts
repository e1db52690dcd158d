import { t } from '../../text/messages';
import { describeValidity, isRenewable, type Validity } from './validity';

/** `for 12 months`, `for life` or `until 15 February 2028`. */
export const describeTerm = (validity: Validity) =>
  t(isRenewable(validity) ? 'for {length}' : '{length}', { length: describeValidity(validity) });

/** `Access for 12 months`, or `3 courses for life`. */
export const describeProduct = (courseIds: string[], validity: Validity) =>
  t(courseIds.length > 1 ? '{count} courses {term}' : 'Access {term}', {
    count: courseIds.length,
    term: describeTerm(validity),
  });

export const describeGst = (includesGst?: boolean) => t(includesGst ? 'GST included' : '+ GST');
