/** Everything that a function can be told about its stack. The manifest says which function gets which. */
export const SETTING_NAMES = [
  'BRAND_NAME',
  'FILES_BUCKET',
  /** Empty where there is no forum. */
  'FORUM_URL',
  'LONG_TASK_FUNCTION',
  /** Empty where SES is off. */
  'MAIL_FROM',
  'MEDIA_KEY_ID',
  'ORIGIN_SECRET',
  'PARAMETER_PREFIX',
  /** As JSON: those of Google and Facebook that are switched on. */
  'PROVIDERS',
  /** Empty where payments are off. */
  'RAZORPAY_KEY_ID',
  'RAZORPAY_URL',
  /** As JSON, and `null` where there is none. */
  'SELLER',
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

/** Values kept in SSM under `PARAMETER_PREFIX`: secrets, and what only exists after the functions do. */
export type ParameterName =
  | OperatorSecret
  | 'authenticator-key'
  | 'site-url'
  | 'link-client-id'
  | 'media-signing-key'
  | 'razorpay-previous-webhook-secret';

/** CloudFront adds this header, so that the gateway's own address is of no use to anyone else. */
export const ORIGIN_SECRET_HEADER = 'x-origin-secret';

/** CloudFront writes the viewer's IP address over this header. The gateway sees only CloudFront's own. */
export const VIEWER_ADDRESS_HEADER = 'x-viewer-address';
