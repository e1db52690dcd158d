import * as z from 'zod';
import type { Provider } from './accounts/auth/providers';
import { CLOUDFRONT_PLANS } from './cloudfront-plans';
import { GSTIN_INCORRECT, gstinProblem, normalizeGstin } from './commerce/orders/gstin';
import { VIDEO_HEIGHTS } from './content/media/keys';

const link = z.url({ protocol: /^https$/ }).optional();

const brand = z.strictObject({
  name: z.string().trim().min(1).max(40),
  tagline: z.string().trim().max(120).optional(),
});

const links = z.strictObject({
  androidApp: link,
  youtube: link,
  facebook: link,
  twitter: link,
  instagram: link,
  linkedin: link,
  discord: link,
});

const contact = z.strictObject({
  email: z.email(),
  phone: z.string().trim().min(1).max(30).optional(),
  address: z.string().trim().min(1).max(200).optional(),
});

const donate = z.strictObject({
  recurring: link,
  paypal: link,
  upi: z
    .strictObject({
      id: z.string().regex(/^[\w.-]+@[a-z]+$/i, 'Use a UPI id, such as name@bank'),
      name: z.string().trim().min(1).max(100),
    })
    .optional(),
});

const seller = z.strictObject({
  /** The legal name. */
  name: z.string().trim().min(1).max(100),
  address: z.string().trim().min(1).max(200),
  /** Without it no GST is charged, and students get plain receipts. Its first digits give the seller's state. */
  gstin: z
    .string()
    .overwrite(normalizeGstin)
    .refine((gstin) => !gstinProblem(gstin), GSTIN_INCORRECT)
    .optional(),
  email: z.email().optional(),
  /** The service accounting code. The default is commercial training and coaching. */
  sac: z
    .string()
    .regex(/^\d{6}$/, 'Use six digits')
    .default('999293'),
});

export type Seller = z.infer<typeof seller>;

const payments = z.strictObject({
  keyId: z.string().regex(/^rzp_(test|live)_\w+$/, "Use Razorpay's key id, such as rzp_test_…"),
  /** Offers PayPal, which has to be linked to the Razorpay account. */
  paypal: z.boolean().default(false),
  /**
   * Who besides staff may check out while the keys are test keys. The list must fit in a Lambda's
   * environment.
   */
  testers: z
    .union([z.literal('everyone'), z.array(z.union([z.email().max(80).toLowerCase(), z.e164()])).max(25)], {
      error: 'List up to 25 e-mail addresses or numbers such as +919876543210, or write "everyone"',
    })
    .optional(),
});

export type Testers = NonNullable<z.infer<typeof payments>['testers']>;

const sms = z.strictObject({
  /** Codes go only to numbers that begin with one of these. */
  dialCodes: z
    .array(z.string().regex(/^\+\d{1,4}$/, 'Use a prefix such as +91'))
    .min(1)
    .default(['+91']),
  /** The most codes that are sent in a day, to everyone together. */
  dailyLimit: z.int().min(1).default(500),
  /** A sender id, number or pool in AWS End User Messaging. */
  sender: z.string().min(1).optional(),
  /** From India's DLT registry, for the local route. */
  dlt: z
    .strictObject({
      entityId: z.string().min(1),
      templateId: z.string().min(1),
      noticeTemplateId: z.string().min(1).optional(),
    })
    .optional(),
});

export type SmsConfig = z.infer<typeof sms>;

const social = z
  .strictObject({
    /** The prefix of the user pool's hosted domain, which must be unused in the region. */
    domainPrefix: z
      .string()
      .regex(
        /^(?!.*(aws|amazon|cognito))[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/,
        'Use small letters, digits and hyphens, without aws, amazon or cognito',
      ),
    googleClientId: z.string().min(1).optional(),
    facebookAppId: z.string().min(1).optional(),
  })
  .refine((ids) => ids.googleClientId ?? ids.facebookAppId, 'Give a googleClientId, a facebookAppId or both');

const domain = z
  .strictObject({
    name: z
      .string()
      .regex(
        /^(?=.{4,64}$)([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z]{2,}$/,
        'Use a host name in small letters, such as learn.example.com',
      ),
    /** The Route 53 zone that holds the name. The stack then makes the certificate and the records. */
    hostedZoneId: z
      .string()
      .regex(/^Z[A-Z0-9]+$/, "Use the zone's id, which starts with Z")
      .optional(),
    /** For a domain whose DNS is not in Route 53. */
    certificateArn: z
      .string()
      .regex(/^arn:aws:acm:us-east-1:\d{12}:certificate\/[\w-]+$/, "Use a certificate's ARN from us-east-1")
      .optional(),
  })
  .refine(
    ({ hostedZoneId, certificateArn }) => hostedZoneId ?? certificateArn,
    'Give a hostedZoneId or a certificateArn',
  );

const alerts = z.strictObject({
  email: z.email(),
  /** In US dollars a month, as is the next setting. */
  monthlyBudget: z.number().positive().default(50),
  smsBudget: z.number().positive().default(20),
});

export const videoConfig = z.strictObject({
  /** What the lectures mostly show. `motion` keeps up to 30 frames a second, for several times the bytes. */
  footage: z.enum(['slides', 'motion']).default('slides'),
  /** The best rendition that is made. */
  maxHeight: z.literal(VIDEO_HEIGHTS).default(1080),
});

export type VideoConfig = z.infer<typeof videoConfig>;

export const TABLE_STREAM_ARN = /^arn:aws:dynamodb:[\w-]+:\d{12}:table\/([\w.-]+)\/stream\/.+$/;

/** The shape of `academy.config.json`. Unknown keys are refused, so that a misspelt switch is noticed. */
export const configSchema = z
  .strictObject({
    stage: z.string().regex(/^[a-z][a-z0-9]{0,14}$/, 'Use up to 15 small letters and digits, a letter first'),
    region: z.string().regex(/^[a-z]{2}(-[a-z]+)+-\d$/, 'Use an AWS region code, such as ap-south-1'),
    brand,
    links: links.default({}),
    /** Shown to everyone, so that someone who cannot log in can still reach the academy. */
    contact: contact.optional(),
    donate: donate.optional(),
    /** Switches SES on. The sender's domain must be verified in SES before the deploy. */
    mail: z.strictObject({ from: z.email() }).optional(),
    /** Switches login by mobile number on. */
    sms: sms.optional(),
    /** Switches Google and Facebook on. Their secrets go in SSM. */
    social: social.optional(),
    /** Switches sign-on to a Discourse forum on. Its secret goes in SSM. */
    forum: z.strictObject({ url: link.unwrap().overwrite((url) => url.replace(/\/+$/, '')) }).optional(),
    /** Who issues the invoices. */
    seller: seller.optional(),
    /** Switches Razorpay on. Its secrets go in SSM. */
    payments: payments.optional(),
    domain: domain.optional(),
    /** Puts a web application firewall in front of the site. It is billed monthly. */
    waf: z.boolean().optional(),
    /** Shapes the distribution for one of CloudFront's flat-rate plans, to which the operator then subscribes. */
    cloudFrontPlan: z.enum(CLOUDFRONT_PLANS).optional(),
    /** How video files are transcoded from now on. */
    video: videoConfig.optional(),
    /** Switches the alarms, their dashboard and the budget on. */
    alerts: alerts.optional(),
    /** Only `false` lets the stack, its table and its pool be deleted. */
    deletionProtection: z.boolean().optional(),
    /** Makes the academy use a table that was restored from a backup, in place of the stack's own. */
    restoredTableStream: z
      .string()
      .regex(TABLE_STREAM_ARN, "Use the ARN of the restored table's stream")
      .optional(),
  })
  .refine((config) => config.seller || !config.payments, {
    path: ['seller'],
    error: 'Payments need a seller, for the invoices',
  });

export type AcademyConfig = z.infer<typeof configSchema>;

/** The part of the configuration that public pages show. */
export interface SiteConfig extends Pick<AcademyConfig, 'brand' | 'links' | 'contact' | 'donate'> {
  /** The seller's legal name, for the legal pages. */
  legalName?: string;
  /** Absent while payments are off. */
  payments?: {
    checkoutScript: string;
    paypal: boolean;
    /** The seller is not registered for GST. */
    withoutGst?: boolean;
  };
  hasForum: boolean;
}

/** What the web app reads from `/config.json`, so that one build fits any stack. */
export interface WebConfig extends SiteConfig {
  auth: {
    userPoolId: string;
    clientId: string;
    endpoint?: string;
    /** Without SES, Cognito's own mail cannot carry our links, and students type the code. */
    mailsLinks: boolean;
    /** Absent while SMS is off. */
    dialCodes?: string[];
    social?: { domain: string; providers: Provider[] };
  };
  /** The WebSocket URL of the invalidation channel. */
  realtimeUrl: string;
  /** A script that gives the browser another push service than its own. */
  pushScript?: string;
}
