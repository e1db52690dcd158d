import { Duration, Stack } from 'aws-cdk-lib';
import * as cognito from 'aws-cdk-lib/aws-cognito';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Construct } from 'constructs';
import { escapeUTF8 } from 'entities/escape';
import { SMS_CODE_LIFETIME } from '#shared/accounts/auth/codes';
import { MIN_SIGN_UP_PASSWORD_LENGTH } from '#shared/accounts/validation';
import type { AcademyConfig, SmsConfig } from '#shared/config';
import { sendSms } from '../grants';
import { ACCESS_TOKEN_LIFETIME, REFRESH_TOKEN_LIFETIME } from '../token-lifetimes';
import { suppressNagFindings } from './nag';
import { smsStatements } from './permissions';
import { protectionOf } from './protection';
import { originationIdentityOf } from './sms-sender';

function sender({ mail, brand, region }: AcademyConfig) {
  if (!mail) return cognito.UserPoolEmail.withCognito();
  return cognito.UserPoolEmail.withSES({
    fromEmail: mail.from,
    fromName: brand.name,
    sesRegion: region,
    sesVerifiedDomain: mail.from.split('@')[1],
  });
}

/** Uses End User Messaging, the only way for Cognito to pass India's DLT ids. CDK has it only at L1. */
function sendSmsFrom(pool: cognito.UserPool, sms: SmsConfig) {
  const { dlt } = sms;
  const externalId = Stack.of(pool).stackName;
  const role = new Role(pool, 'SmsRole', {
    assumedBy: new ServicePrincipal('cognito-idp.amazonaws.com', {
      conditions: { StringEquals: { 'sts:ExternalId': externalId } },
    }),
  });
  role.addToPolicy(smsStatements(role, sendSms.actions));

  const resource = pool.node.defaultChild as cognito.CfnUserPool;
  // Cognito validates the role when it creates the pool, so the role's policy must exist first.
  resource.node.addDependency(role);
  resource.smsConfiguration = {
    eumsSms: {
      callerArn: role.roleArn,
      externalId,
      originationIdentity: originationIdentityOf(Stack.of(pool), sms),
      inEntityId: dlt?.entityId,
      inTemplateId: dlt?.templateId,
    },
  };
  resource.autoVerifiedAttributes = ['email', 'phone_number'];
  resource.userAttributeUpdateSettings = {
    attributesRequireVerificationBeforeUpdate: ['email', 'phone_number'],
  };
}

export class Auth extends Construct {
  readonly pool: cognito.UserPool;
  readonly client: cognito.UserPoolClient;

  constructor(scope: Construct, id: string, config: AcademyConfig) {
    super(scope, id);
    this.pool = new cognito.UserPool(this, 'Pool', {
      // These two settings are immutable, as are required attributes. Profiles live in the table.
      signInAliases: { email: true, phone: true },
      signInCaseSensitive: false,
      ...protectionOf(config),

      featurePlan: cognito.FeaturePlan.ESSENTIALS,
      selfSignUpEnabled: true,
      // CDK would otherwise let the pool send SMS through SNS, whether or not that is switched on.
      enableSmsRole: false,
      autoVerify: { email: true, phone: false },
      keepOriginal: { email: true },
      accountRecovery: cognito.AccountRecovery.EMAIL_ONLY,
      mfa: cognito.Mfa.OFF,
      passwordPolicy: {
        minLength: MIN_SIGN_UP_PASSWORD_LENGTH,
        requireLowercase: false,
        requireUppercase: false,
        requireDigits: false,
        requireSymbols: false,
      },
      email: sender(config),
      // Sent whenever the custom message trigger writes no text of its own.
      userVerification: {
        emailSubject: `Your code for ${config.brand.name}`,
        emailBody: `Your code for ${escapeUTF8(config.brand.name)} is {####}`,
      },
    });
    // The functions check a token's issuer, and the other issuer type has a different URL.
    (this.pool.node.defaultChild as cognito.CfnUserPool).issuerConfiguration = { type: 'ORIGINAL' };
    if (config.sms) sendSmsFrom(this.pool, config.sms);
    suppressNagFindings(this.pool, {
      COG1: 'Students type passwords on phones. Length is asked for, and character classes are not.',
      COG2: 'A second factor is not asked of students.',
      COG8: 'The Plus plan has no free users and costs a third more for each.',
    });

    this.client = this.pool.addClient('Web', {
      // Refresh tokens do not rotate, since the session record relies on `origin_jti` outlasting a refresh.
      authFlows: { userSrp: true, custom: !!config.sms },
      authSessionValidity: Duration.millis(SMS_CODE_LIFETIME),
      generateSecret: false,
      disableOAuth: true,
      // The login form tells a student that no account has their address.
      preventUserExistenceErrors: false,
      writeAttributes: new cognito.ClientAttributes().withStandardAttributes({
        email: true,
        fullname: true,
        phoneNumber: !!config.sms,
      }),
      accessTokenValidity: Duration.millis(ACCESS_TOKEN_LIFETIME),
      idTokenValidity: Duration.millis(ACCESS_TOKEN_LIFETIME),
      refreshTokenValidity: Duration.millis(REFRESH_TOKEN_LIFETIME),
    });
  }
}
