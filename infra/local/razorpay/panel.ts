import { html } from 'hono/html';
import { formatMoney } from '#shared/commerce/money';
import { addMonths, monthName } from '#shared/finance/periods';
import { istMonth } from '#shared/time';
import { PRICINGS, type Sale, type SandboxPayment } from './entities';
import { SANDBOX_PATH } from './keys';
import type { Sandbox } from './sandbox';
import { DELIVERY_MODES, type Webhook } from './webhooks';

const PAYMENTS_SHOWN = 5;

const action = (route: string, name: string, value: string, label: string) =>
  html`<form method="post" action="${SANDBOX_PATH}/${route}">
    <button name="${name}" value="${value}">${label}</button>
  </form>`;

const options = (labels: Record<string, string>, chosen: string) =>
  Object.entries(labels).map(
    ([value, label]) => html`<option value="${value}" ${value === chosen && 'selected'}>${label}</option>`,
  );

const choice = (label: string, name: string, labels: Record<string, string>, chosen: string) =>
  html`<p>
    <label
      >${label}
      <select name="${name}">
        ${options(labels, chosen)}
      </select></label
    >
  </p>`;

async function row(sandbox: Sandbox, { key, event, gatewayOrderId, answers }: Webhook) {
  const { order } = await sandbox.load(gatewayOrderId);
  return html`<tr>
    <td>${event}<br /><small>${order.receipt}</small></td>
    <td>${answers.join(', ') || 'Not sent'}</td>
    <td>
      ${action('send', 'key', key, answers.length > 0 ? 'Send again' : 'Send')}
      ${order.status !== 'paid' && action('capture', 'order', order.id, 'Capture late')}
    </td>
  </tr>`;
}

function paymentRow(
  { refunds = [], disputes = [] }: Sale,
  { id, amount, amount_refunded: refunded }: SandboxPayment,
) {
  const on = (route: string, label: string) => action(route, 'payment', id, label);
  const hasRefund = (status: string) =>
    refunds.some((refund) => refund.payment_id === id && refund.status === status);
  const dispute = disputes.find((each) => each.payment_id === id);
  return html`<tr>
    <td>${formatMoney(amount)}<br /><small>${id}</small></td>
    <td>
      ${refunded !== amount && on('refund', 'Refund')}
      ${hasRefund('pending') && [on('process-refund', 'Process the refund'), on('fail-refund', 'Fail the refund'), on('slow-refund', 'Change its speed')]}
      ${hasRefund('processed') && on('return-refund', 'Send the refund back')}
      ${dispute?.status === 'lost' && on('win-dispute', 'Win on appeal')}
      ${!dispute && on('dispute', 'Dispute')}
      ${dispute?.status === 'open' && [on('win-dispute', 'Win the dispute'), on('lose-dispute', 'Lose the dispute')]}
    </td>
  </tr>`;
}

/** Controls for what would happen in Razorpay's dashboard or at a bank. */
async function backOffice(sandbox: Sandbox) {
  const rows = (await sandbox.allSales())
    .flatMap((sale) => sale.payments.map((payment) => ({ sale, payment })))
    .filter(({ payment }) => payment.status === 'captured')
    .toSorted(
      (a, b) =>
        b.payment.created_at - a.payment.created_at || (b.sale.attemptedAt ?? 0) - (a.sale.attemptedAt ?? 0),
    )
    .slice(0, PAYMENTS_SHOWN)
    .map(({ sale, payment }) => paymentRow(sale, payment));
  const exports = [-1, 0]
    .map((months) => addMonths(istMonth(sandbox.now()), months))
    .map(
      (month) =>
        html`<li>
          <a href="${SANDBOX_PATH}/settlements.csv?month=${month}">Settlements of ${monthName(month)}</a>
        </li>`,
    );
  return html`
    <h3>Razorpay's dashboard</h3>
    ${
      rows.length > 0 &&
      html`<table>
        <tr>
          <th>Latest payments</th>
          <th>Actions</th>
        </tr>
        ${rows}
      </table>`
    }
    <p>Money is settled two days later, at 11:00 in India. The finance console takes these exports.</p>
    <ul>
      ${exports}
    </ul>
  `;
}

/** The sandbox's part of the /local page. */
export async function sandboxPanel(sandbox: Sandbox) {
  const rows = await Promise.all(
    (await sandbox.webhooks.newestFirst()).map((webhook) => row(sandbox, webhook)),
  );
  return html`
    <h2 id="payments">Payment sandbox</h2>
    <p>
      It stands in for Razorpay, and no money moves. However its webhooks arrive, a payment is granted once.
    </p>
    <form method="post" action="${SANDBOX_PATH}/mode">
      ${choice('New webhooks', 'mode', DELIVERY_MODES, sandbox.webhooks.settings.mode)}
      ${choice('New payments', 'pricing', PRICINGS, sandbox.settings.pricing)}
      <p>
        <label
          ><input
            type="checkbox"
            name="pending"
            ${sandbox.reversals.settings.refundsStayPending && 'checked'}
          />
          New refunds stay pending</label
        >
      </p>
      <button>Save</button>
    </form>
    ${
      rows.length > 0
        ? html`<table>
            <tr>
              <th>Webhook</th>
              <th>The academy's answer</th>
              <th>Actions</th>
            </tr>
            ${rows}
          </table>`
        : html`<p>No webhooks yet. Buy Fuel or coins to see some.</p>`
    }
    ${await backOffice(sandbox)}
  `;
}
