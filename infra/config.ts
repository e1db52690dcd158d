import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { type Provider, PROVIDERS } from '#shared/accounts/auth/providers';
import {
  type AcademyConfig,
  configSchema,
  type SiteConfig,
  videoConfig,
  type WebConfig,
} from '#shared/config';
import { OperatorError } from './operator-error';

export const CONFIG_FILE = 'academy.config.json';

/** Each stage has its own configuration file. */
export const configFile = () => process.env.ACADEMY_CONFIG ?? CONFIG_FILE;

export function readConfig(file: string): AcademyConfig {
  try {
    return configSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new OperatorError(`${file} cannot be used:\n${reason}`);
  }
}

export const stackNameOf = ({ stage }: AcademyConfig) => `academy-${stage}`;

export const parameterPrefix = ({ stage }: AcademyConfig) => `/academy/${stage}/`;

const siteConfig = (
  { brand, links, contact, donate, seller, payments, forum }: AcademyConfig,
  checkoutScript = 'https://checkout.razorpay.com/v1/checkout.js',
): SiteConfig => ({
  brand,
  links,
  contact,
  donate,
  legalName: seller?.name,
  payments: payments && { checkoutScript, paypal: payments.paypal, withoutGst: !seller?.gstin || undefined },
  hasForum: !!forum,
});

/** The settings that come straight from the configuration. The others name resources. */
export const configSettings = (config: AcademyConfig) => ({
  BRAND_NAME: config.brand.name,
  CLOUDFRONT_PLAN: config.cloudFrontPlan ?? 'pay-as-you-go',
  FORUM_URL: config.forum?.url ?? '',
  MAIL_FROM: config.mail?.from ?? '',
  PARAMETER_PREFIX: parameterPrefix(config),
  PROVIDERS: JSON.stringify(providersOf(config)),
  PUSH_URL_PREFIX: 'https://',
  RAZORPAY_KEY_ID: config.payments?.keyId ?? '',
  RAZORPAY_URL: 'https://api.razorpay.com',
  SELLER: JSON.stringify(config.seller ?? null),
  SITE_CONFIG: JSON.stringify(siteConfig(config)),
  SMS: JSON.stringify(config.sms ?? null),
  STACK_NAME: stackNameOf(config),
  STAGE: config.stage,
  TESTERS: JSON.stringify(config.payments?.testers ?? []),
  VIDEO: JSON.stringify(videoConfig.parse(config.video ?? {})),
});

export const clientIdsOf = ({ social }: AcademyConfig): Record<Provider, string | undefined> => ({
  Google: social?.googleClientId,
  Facebook: social?.facebookAppId,
});

export const providersOf = (config: AcademyConfig) =>
  PROVIDERS.filter((provider) => clientIdsOf(config)[provider]);

/** The pool's hosted domain, where a social login starts and its OAuth code is exchanged. */
export const poolDomainOf = ({ social, region }: AcademyConfig) =>
  social && `${social.domainPrefix}.auth.${region}.amazoncognito.com`;

interface Endpoints {
  pool: Omit<WebConfig['auth'], 'mailsLinks'>;
  poolDomain?: string;
  realtimeUrl: string;
  checkoutScript?: string;
  pushScript?: string;
}

export function webConfig(config: AcademyConfig, endpoints: Endpoints): WebConfig {
  const domain = endpoints.poolDomain ?? poolDomainOf(config);
  const { pool, realtimeUrl, checkoutScript, pushScript } = endpoints;
  return {
    ...siteConfig(config, checkoutScript),
    auth: {
      ...pool,
      mailsLinks: !!config.mail,
      dialCodes: config.sms?.dialCodes,
      social: domain ? { domain, providers: providersOf(config) } : undefined,
    },
    realtimeUrl,
    pushScript,
  };
}
