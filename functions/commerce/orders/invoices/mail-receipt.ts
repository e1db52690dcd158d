import { formatMoney } from '#shared/commerce/money';
import { purchasePath } from '#shared/commerce/orders/checkout';
import { msg, phrase } from '#shared/text/messages';
import { findProfile } from '../../../accounts/account';
import { readFile } from '../../../platform/files';
import { sendMail } from '../../../platform/mail';
import { onTask } from '../../../platform/tasks/run';
import { planPhrase, wordsOf } from '../model';
import { productOf } from '../products';
import { invoiceFileKey, invoiceFileName, type Invoice, invoiceTitle } from './model';
import { loadInvoice } from './store';

function receiptMail({ orderId, plan, quote, validity, buyer, credits, replaces }: Invoice) {
  const about = { plan: planPhrase(plan) };
  const sale = { ...about, orderId, amount: formatMoney(quote.total) };
  if (credits) {
    return {
      subject: phrase('Your credit note for {plan}', about),
      paragraphs: [
        phrase('We have credited {amount} of invoice {number}, for {plan} (order {orderId}).', {
          ...sale,
          number: credits.number,
        }),
      ],
    };
  }
  if (replaces) {
    return {
      subject: phrase('Your corrected invoice for {plan}', about),
      paragraphs: [
        phrase(
          'This replaces invoice {number}, for {plan} (order {orderId}). There is nothing more to pay.',
          { ...sale, number: replaces },
        ),
      ],
    };
  }
  return {
    subject: phrase('Your receipt for {plan}', about),
    paragraphs: [
      phrase('Thank you, {name}. We received {amount} for {plan} (order {orderId}).', {
        ...sale,
        name: buyer.address.name,
      }),
      productOf(plan).receiptLine({ validity }, wordsOf(plan)),
    ],
  };
}

export const mailReceipt = onTask('mailReceipt', async ({ payload: { number } }) => {
  const document = await loadInvoice(number);
  const profile = document.offline ? undefined : await findProfile(document.userId);
  const to = document.offline ? document.buyer.email : profile?.email;
  if (!to) return;
  const { subject, paragraphs } = receiptMail(document);
  await sendMail({
    to,
    language: profile?.language,
    subject,
    paragraphs: [
      ...paragraphs,
      phrase('{document} {number} is attached.', { document: invoiceTitle(document), number }),
    ],
    link: document.offline
      ? { label: msg('Visit the academy'), path: '/' }
      : { label: msg('See your purchases'), path: purchasePath(document.orderId) },
    pdf: { fileName: invoiceFileName(number), bytes: await readFile(invoiceFileKey(number)) },
  });
});
