import { GRACE_DAYS } from '#shared/accounts/privacy/deletion';
import type { Offering } from '../offering';
import { listOf, type Sections } from './wording';

export const privacy = (offering: Offering): Sections => [
  [
    'What we collect',
    'What you give us: your name, e-mail address, phone number, picture and billing address, your comments, your messages to support, and any application to teach.',
    `What your use creates: progress, history, bookmarks, your notes on lectures, your revision deck and streak, test answers and marks, interruptions of a certification test, ${listOf(['certificates', 'orders', offering.coins && offering.words.coins])}. Our servers also keep technical logs, and for 90 days the searches that found nothing, without who made them.`,
  ],
  [
    'Why we use it',
    'To run your account, teach and assess you, take payments, issue invoices, answer you, prevent abuse and meet our legal duties.',
  ],
  [
    'Payments',
    'Razorpay takes your payment and holds your payment details. We never receive a full card number, a PIN or a bank password. We give Razorpay your name, e-mail and number, and keep its report of each payment.',
  ],
  [
    'Social login',
    'Where Google or Facebook login is offered and you choose it, we receive your basic profile, such as your name and e-mail address. We keep the address that Facebook gives only to warn you before you make a second account. We never see that password or post for you.',
  ],
  [
    'Who else handles it',
    'Amazon Web Services hosts the academy and delivers its e-mails and text messages. A lecture hosted on YouTube, and its thumbnail, load from Google under its own policy. If you sign in to our forum, it receives your name and e-mail address. We disclose data to authorities when the law requires it. We do not sell personal data.',
  ],
  [
    'What other people see',
    `Your name and marks appear on a quiz’s leaderboard, and your ${listOf(['name', 'picture', offering.fuel && `${offering.words.fuel} badge`])} beside your comments. Anyone with a certificate’s link sees its holder, course, grade and date. Anyone with your picture’s address can see the picture.`,
  ],
  [
    'Cookies, analytics and advertising',
    'Your browser stores your login and preferences, and short-lived cookies that unlock lectures. For offline study it also keeps the pages you visit and the files you save, until you log out. We use no analytics service, advertising network or outside font service. The only promotions are our own.',
  ],
  [
    'Messages from us',
    'We send login codes, receipts, reminders and replies, as notifications on the site, by e-mail or by text message. Ask us to stop any that are not essential, and we will act within 15 days.',
  ],
  [
    'How long we keep it',
    `For as long as your account exists. ${GRACE_DAYS} days after you ask for deletion we erase your login, personal data and files, and remove your name from leaderboards and comments. Logging in before then cancels the request.`,
    'Invoices and the payment records behind them stay, as tax law requires. Database backups expire within 35 days, and server logs within 90.',
  ],
  [
    'Your rights',
    'On the Account page you can review and correct your details, download your data and delete your account. You can also ask through the support page, or withdraw a consent there. We act on requests within 15 days.',
  ],
  [
    'Children',
    'Anyone under 18 needs the consent of a parent or guardian. If a child has given us data without it, tell us and we will erase it.',
  ],
  [
    'Security and changes',
    'Data is encrypted on its way to us and where it is stored, and staff see what their role needs. No system is perfectly safe. When this policy changes, so does the date above.',
  ],
];
