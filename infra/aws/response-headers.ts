import { Duration } from 'aws-cdk-lib';
import {
  type HeadersFrameOption,
  type HeadersReferrerPolicy,
  ResponseHeadersPolicy,
} from 'aws-cdk-lib/aws-cloudfront';
import type { Construct } from 'constructs';
import { SECURITY_HEADERS, STRICT_TRANSPORT_SECONDS } from '../cdn';

// CloudFront has a dedicated setting for each of these headers, and rejects them as custom headers.
const {
  'strict-transport-security': _strictTransport,
  'x-content-type-options': _noSniffing,
  'x-frame-options': frameOption,
  'referrer-policy': referrerPolicy,
  ...otherHeaders
} = SECURITY_HEADERS;

export function responseHeaders(scope: Construct, id: string, contentSecurityPolicy: string) {
  const override = true;
  const customHeaders = Object.entries<string>(otherHeaders).map(([header, value]) => ({
    header,
    value,
    override,
  }));
  return new ResponseHeadersPolicy(scope, id, {
    securityHeadersBehavior: {
      contentSecurityPolicy: { contentSecurityPolicy, override },
      strictTransportSecurity: { accessControlMaxAge: Duration.seconds(STRICT_TRANSPORT_SECONDS), override },
      contentTypeOptions: { override },
      frameOptions: { frameOption: frameOption as HeadersFrameOption, override },
      referrerPolicy: { referrerPolicy: referrerPolicy as HeadersReferrerPolicy, override },
    },
    customHeadersBehavior: customHeaders.length > 0 ? { customHeaders } : undefined,
  });
}
