import type { SettingName } from '#functions/platform/settings';

export const SITE_URL_OUTPUT = 'SiteUrl';

/** The format that the deployed functions write. A stack of format 1 has no such output. */
export const FORMAT_OUTPUT = 'DataFormat';

/** The stack's outputs that the `academy` command turns back into settings, to work on a deployed academy. */
export const SETTING_OUTPUTS = {
  TableName: 'TABLE_NAME',
  FilesBucket: 'FILES_BUCKET',
  UserPoolId: 'USER_POOL_ID',
  ParameterPrefix: 'PARAMETER_PREFIX',
  TranscodeRoleArn: 'TRANSCODE_ROLE_ARN',
} satisfies Record<string, SettingName>;
