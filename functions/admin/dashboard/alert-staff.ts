import { hasRole } from '#shared/accounts/roles';
import { REPORTS_PATH } from '#shared/assessment/reports/rules';
import { STAFF_DOUBTS_PATH } from '#shared/teaching/doubts/rules';
import { longIstDate } from '#shared/time';
import { listReportGroups } from '../../assessment/reports';
import { findPaymentAlerts, isDueSoon, type Reversal } from '../../commerce/orders';
import { type StaffAlert, alertOnce } from '../../community/notifications';
import { findAccessOf, listStaffIds } from '../../platform/caller';
import { pagesOf } from '../../platform/table';
import type { TaskPayloads } from '../../platform/tasks/kinds';
import { findFailedTasks, type Task } from '../../platform/tasks/store';

/** An alert's ids must fit in one item. */
const MAX_IDS = 1000;

const [DASHBOARD, FINANCE] = ['/staff/dashboard', '/staff/finance'];

const idsOf = (items: { id: string }[]) => items.map(({ id }) => id);

const countLabel = (items: unknown[], one: string, many: string) =>
  items.length === 1 ? one : `${items.length} ${many}`;

/** Alerting about a failed alert mail would fail in turn, every hour for as long as mail is down. */
const isAlertMail = ({ kind, payload }: Task) =>
  kind === 'mailStudent' &&
  [DASHBOARD, FINANCE, REPORTS_PATH, STAFF_DOUBTS_PATH].includes(
    (payload as TaskPayloads['mailStudent']).letter.link.path,
  );

async function failedTasksAlert(): Promise<StaffAlert> {
  const tasks: Task[] = [];
  for await (const page of pagesOf(findFailedTasks)) {
    tasks.push(...page.filter((task) => !isAlertMail(task)));
    if (tasks.length >= MAX_IDS) break;
  }
  return {
    topic: 'failed-tasks',
    ids: idsOf(tasks),
    notice: {
      title: countLabel(tasks, 'A background task has failed', 'background tasks have failed'),
      body: 'Work such as a receipt, a refund or a video stays undone until you retry it.',
      path: DASHBOARD,
    },
    linkLabel: 'Open the dashboard',
  };
}

const financeAlert = (topic: string, items: { id: string }[], title: string, body: string): StaffAlert => ({
  topic,
  ids: idsOf(items),
  notice: { title, body, path: FINANCE },
  linkLabel: 'Open the finance console',
});

function disputesAlert(topic: string, disputes: Reversal[], when: string) {
  const first = Math.min(...disputes.map(({ respondBy = Infinity }) => respondBy));
  const deadline = Number.isFinite(first) ? ` The nearest deadline is ${longIstDate(first)}.` : '';
  const title = `${countLabel(disputes, 'A dispute needs', 'disputes need')} an answer${when}`;
  return financeAlert(
    topic,
    disputes,
    title,
    `Answer in Razorpay's dashboard, or the money is lost.${deadline}`,
  );
}

async function paymentAlerts() {
  const { parked, open, overturned } = await findPaymentAlerts();
  const unanswered = open.filter(({ kind, status }) => kind === 'dispute' && status !== 'under_review');
  const dueSoon = unanswered.filter(isDueSoon);
  return [
    financeAlert(
      'parked-payments',
      parked,
      countLabel(parked, 'A payment is parked', 'payments are parked'),
      'The money has arrived and nothing was given for it. Grant or refund it.',
    ),
    financeAlert(
      'overturned-reversals',
      overturned,
      countLabel(
        overturned,
        'A refund or a lost dispute has come back',
        'refunds or lost disputes have come back',
      ),
      'The books still show the money as gone, and a student may be owed it. Undo it from its timeline.',
    ),
    disputesAlert(
      'disputes',
      unanswered.filter((dispute) => !dueSoon.includes(dispute)),
      '',
    ),
    disputesAlert('disputes-due', dueSoon, ' within three days'),
  ];
}

async function reportsAlert(): Promise<StaffAlert> {
  const groups = await listReportGroups();
  const newest = groups.toSorted((a, b) => b.openedAt - a.openedAt).slice(0, MAX_IDS);
  return {
    topic: 'question-reports',
    ids: newest.map(({ groupId }) => groupId),
    notice: {
      title: `Students have reported a mistake in ${countLabel(groups, 'a question', 'questions')}`,
      body: 'Check each one and close its reports, and the students will be told.',
      path: REPORTS_PATH,
    },
    linkLabel: 'Read the reports',
  };
}

/** Notifies staff, in the app and by mail, of pending work. Needs no CloudWatch alarm. */
export async function alertStaff() {
  const [staffIds, tasks, payments, reports] = await Promise.all([
    listStaffIds(),
    failedTasksAlert(),
    paymentAlerts(),
    reportsAlert(),
  ]);
  const accessOf = await findAccessOf(staffIds);
  for (const userId of staffIds) {
    const { roles, suspended } = accessOf(userId);
    if (suspended) continue;
    const alerts = [
      ...(hasRole(roles, 'admin') ? [tasks] : []),
      ...(hasRole(roles, 'finance') ? payments : []),
      ...(hasRole(roles, 'author') ? [reports] : []),
    ];
    for (const alert of alerts) await alertOnce(userId, alert);
  }
}
