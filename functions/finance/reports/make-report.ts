import type { Report } from '#shared/finance/api';
import { daysOf, periodOf } from '#shared/finance/periods';
import { groupBy } from '#shared/group-by';
import { istDay } from '#shared/time';
import { findCoinTotals } from '../../commerce/coins';
import {
  findDocumentsOfMonth,
  findTestCoinCorrections,
  type Invoice,
  isTooLateToDeclare,
  type KeyMode,
} from '../../commerce/orders';
import { coinBalancesOf } from './balances';
import { placeOfSupplyLabel, sumsOf } from './sums';
import { accountOf, findUnearned } from './unearned';

function salesOf(documents: Invoice[]) {
  const creditNotes = documents.filter(({ credits }) => credits).length;
  return { ...sumsOf(documents), invoices: documents.length - creditNotes, creditNotes };
}

const salesBy = (documents: Invoice[], nameOf: (document: Invoice) => string) =>
  [...groupBy(documents, nameOf)]
    .map(([name, group]) => ({ name, ...salesOf(group) }))
    .toSorted((a, b) => b.taxable - a.taxable || a.name.localeCompare(b.name));

/** Sales come only from invoices and credit notes, by IST date, so that they match the tax return. */
export async function makeReport(mode: KeyMode, month: string): Promise<Report> {
  const [documents, coinTotals, testCoins] = await Promise.all([
    findDocumentsOfMonth(mode, month),
    findCoinTotals(month),
    mode === 'live' ? findTestCoinCorrections(month) : [],
  ]);
  const ofDay = groupBy(documents, ({ datedAt }) => istDay(datedAt));
  const { fuel, products } = await findUnearned(mode, month, documents);
  const ofAccount = groupBy(documents, (each) =>
    accountOf(each) === 'courses' ? `courses ${each.plan.id}` : accountOf(each),
  );
  function earnedOf<Balances extends typeof fuel>(balances: Balances, account: string) {
    const billed = sumsOf(ofAccount.get(account) ?? []).taxable;
    return { ...balances, billed, earned: balances.opening + billed - balances.closing };
  }
  const offline = documents.filter((document) => document.offline);
  return {
    invoiced: sumsOf(documents.filter(({ credits }) => !credits)),
    credited: sumsOf(
      documents.filter(({ credits }) => credits),
      () => 1,
    ),
    net: salesOf(documents),
    byPlan: salesBy(documents, ({ plan }) => plan.name),
    byDay: daysOf(periodOf(month)).map((name) => ({ name, ...salesOf(ofDay.get(name) ?? []) })),
    byState: salesBy(documents, placeOfSupplyLabel),
    lateCreditNotes: documents
      .filter(isTooLateToDeclare)
      .map(({ number, orderId, quote }) => ({ number, orderId, tax: quote.total - quote.taxable })),
    fuel: earnedOf(fuel, 'fuel'),
    products:
      products.length > 0
        ? products.map((each) => earnedOf(each, `courses ${each.id}`)).toSorted((a, b) => b.earned - a.earned)
        : undefined,
    offline: offline.length > 0 ? salesOf(offline) : undefined,
    coins: coinBalancesOf(month, [...coinTotals, ...testCoins]),
  };
}
