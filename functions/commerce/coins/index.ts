export { creditCoins, debitCoins, findLedger, getCoinBalance } from './store';
export { type CoinTotals, findCoinTotals } from './totals';
