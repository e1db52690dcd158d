import { capitalize } from '#shared/discovery/site/words';
import type { Offering } from '../offering';
import { goodsOf, type Sections } from './wording';

export const terms = (offering: Offering): Sections => [
  [
    'Who may use the academy',
    'By using this site you agree to these terms. If you are under 18, a parent or guardian must agree to them for you and supervise your use and purchases.',
  ],
  [
    'Your account',
    'Give true details and keep your login to yourself. An account is for one person and works in one browser at a time: a new login ends the earlier one.',
  ],
  [
    'Fees',
    `${capitalize(goodsOf(offering))} are paid for in advance. The total, with any tax, is shown before you pay. Fees are not refundable, except as the Refund Policy says.`,
    [
      `${offering.fuel ? offering.words.fuel : 'A course'} never renews by itself, and we never charge you without your asking.`,
      ...(offering.coins
        ? [
            `${capitalize(offering.words.coins)} can be spent only here, and cannot be transferred or exchanged for money.`,
          ]
        : []),
    ].join(' '),
  ],
  [
    'Our content',
    'Lectures, notes and questions belong to us or to those who licensed them to us. They are for your own study. Do not copy, resell or publish them. We may add, change or withdraw courses.',
  ],
  [
    offering.certifications ? 'Tests and certificates' : 'Tests',
    `Take tests yourself and without help.${offering.certifications ? ' We may revoke a certificate that was gained dishonestly. A certificate records a result in our test; it is not a degree or a diploma.' : ''}`,
  ],
  [
    'Conduct',
    'Be polite to students and staff. Send nothing that is unlawful or that you have no right to share, and do not disrupt the site or get around its limits. We may close an account that breaks these terms.',
  ],
  [
    'Leaving',
    `You can delete your account from the Account page. Unused ${goodsOf(offering)} end with it${offering.certifications ? ', and its certificate links stop working' : ''}.`,
  ],
  [
    'What we cannot promise',
    'We work to keep the site available and correct, but cannot promise that it always will be, or that you will pass an exam. As far as the law allows, our liability is limited to what you paid us for the service concerned. Your rights as a consumer are unaffected.',
  ],
  [
    'Law and changes',
    'The law of India governs these terms, and its courts decide disputes. When the terms change, so does the date above.',
  ],
];
