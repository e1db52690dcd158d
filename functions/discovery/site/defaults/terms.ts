export const TERMS: [heading: string, ...paragraphs: string[]][] = [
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
    'Fuel and coins are paid for in advance. The total, with any tax, is shown before you pay. Fees are not refundable, except as the Refund Policy says.',
    'Fuel never renews by itself, and we never charge you without your asking. Coins can be spent only here, and cannot be transferred or exchanged for money.',
  ],
  [
    'Our content',
    'Lectures, notes and questions belong to us or to those who licensed them to us. They are for your own study. Do not copy, resell or publish them. We may add, change or withdraw courses.',
  ],
  [
    'Tests and certificates',
    'Take tests yourself and without help. We may revoke a certificate that was gained dishonestly. A certificate records a result in our test; it is not a degree or a diploma.',
  ],
  [
    'Conduct',
    'Be polite to students and staff. Send nothing that is unlawful or that you have no right to share, and do not disrupt the site or get around its limits. We may close an account that breaks these terms.',
  ],
  [
    'Leaving',
    'You can delete your account from the Account page. Unused Fuel and coins end with it, and its certificate links stop working.',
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
