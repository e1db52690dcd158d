import { formatMoney } from '#shared/commerce/money';
import { purchasePath } from '#shared/commerce/orders/checkout';
import { msg } from '#shared/text/messages';
import { findProfile } from '../../../accounts/account';
import { readFile } from '../../../platform/files';
import { sendMail } from '../../../platform/mail';
import { onTask } from '../../../platform/tasks/run';
import { describePlan, wordsOf } from '../model';
import { productOf } from '../products';
import { invoiceFileKey, invoiceFileName, type Invoice, invoiceTitle } from './model';
import { loadInvoice } from './store';

function receiptMail({ orderId, plan, quote, validity, buyer, credits, replaces }: Invoice) {
  const purchase = `${describePlan(plan)} (order ${orderId})`;
  if (credits) {
    return {
      subject: `Your credit note for ${describePlan(plan)}`,
      paragraphs: [
        `We have credited ${formatMoney(quote.total)} of invoice ${credits.number}, for ${purchase}.`,
      ],
    };
  }
  if (replaces) {
    return {
      subject: `Your corrected invoice for ${describePlan(plan)}`,
      paragraphs: [`This replaces invoice ${replaces}, for ${purchase}. There is nothing more to pay.`],
    };
  }
  return {
    subject: `Your receipt for ${describePlan(plan)}`,
    paragraphs: [
      `Thank you, ${buyer.address.name}. We received ${formatMoney(quote.total)} for ${purchase}.`,
      productOf(plan).receiptLine({ validity }, wordsOf(plan)),
    ],
  };
}

export const mailReceipt = onTask('mailReceipt', async ({ payload: { number } }) => {
  const document = await loadInvoice(number);
  const to = document.offline ? document.buyer.email : (await findProfile(document.userId))?.email;
  if (!to) return;
  const { subject, paragraphs } = receiptMail(document);
  await sendMail({
    to,
    subject,
    paragraphs: [...paragraphs, `${invoiceTitle(document)} ${number} is attached.`],
    link: document.offline
      ? { label: msg('Visit the academy'), path: '/' }
      : { label: msg('See your purchases'), path: purchasePath(document.orderId) },
    pdf: { fileName: invoiceFileName(number), bytes: await readFile(invoiceFileKey(number)) },
  });
});
