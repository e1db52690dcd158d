/** The settings that a stack can pass to a function. The manifest says which function gets which. */
export const SETTING_NAMES = [
  'BRAND_NAME',
  'CLOUDFRONT_PLAN',
  'FILES_BUCKET',
  /** Empty where there is no forum. */
  'FORUM_URL',
  'LONG_TASK_FUNCTION',
  /** Empty where SES is off. */
  'MAIL_FROM',
  'MEDIA_KEY_ID',
  'ORIGIN_SECRET',
  'PARAMETER_PREFIX',
  /** As JSON: which of Google and Facebook are enabled. */
  'PROVIDERS',
  /** What stands for `https://` in the address of a push service. */
  'PUSH_URL_PREFIX',
  /** Empty where payments are off. */
  'RAZORPAY_KEY_ID',
  'RAZORPAY_URL',
  /** As JSON, and `null` if no seller is configured. */
  'SELLER',
  /** As JSON: the part of the configuration that public pages show. */
  'SITE_CONFIG',
  /** As JSON, and `null` where SMS is off. */
  'SMS',
  'SOCKETS_ENDPOINT',
  'STACK_NAME',
  'STAGE',
  'TABLE_NAME',
  /** As JSON: who besides staff may pay with test keys. */
  'TESTERS',
  'TOKEN_ISSUER',
  'TOKEN_KEYS_URL',
  'TRANSCODE_ROLE_ARN',
  'USER_POOL_CLIENT_ID',
  'USER_POOL_ID',
  /** As JSON: how video files are transcoded. */
  'VIDEO',
] as const;

export type SettingName = (typeof SETTING_NAMES)[number];

export type Settings = Partial<Record<SettingName, string>>;

export const OPERATOR_SECRETS = [
  'razorpay-key-secret',
  'razorpay-webhook-secret',
  'google-secret',
  'facebook-secret',
  'forum-secret',
] as const;

export type OperatorSecret = (typeof OPERATOR_SECRETS)[number];

/** SSM parameters under `PARAMETER_PREFIX`: secrets, and values that exist only after the functions do. */
export type ParameterName =
  | OperatorSecret
  | 'authenticator-key'
  | 'push-key'
  | 'unsubscribe-key'
  | 'site-url'
  | 'link-client-id'
  | 'media-signing-key'
  | 'razorpay-previous-webhook-secret';

/** CloudFront adds this header, so that requests sent directly to API Gateway can be rejected. */
export const ORIGIN_SECRET_HEADER = 'x-origin-secret';

/** CloudFront overwrites this header with the viewer's IP address. API Gateway sees only CloudFront's. */
export const VIEWER_ADDRESS_HEADER = 'x-viewer-address';
