export { creditCoins, debitCoins, findCoinLedger, getCoinBalance } from './store';
export { type CoinTotals, findCoinTotals } from './totals';
