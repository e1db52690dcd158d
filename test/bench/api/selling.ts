import { freshEmail } from '#test/cloud';
import { offlineSale, YEAR } from '#test/products';

const reason = 'For the benchmark';

export async function callAsSeller({ cloud, call }) {
  const { products } = await call('offlineSales.listSellable');
  const courseIds = products.slice(0, 2).map(({ id }) => id);
  const bundle = { id: 'bundlebench', name: 'Both', price: 100_000, courseIds, validity: YEAR, onSale: true };
  await call('productsStaff.putProduct', { ...bundle, revision: 0 });
  await call('productsStaff.listProducts');
  await call('products.listProducts');

  const sale = offlineSale(cloud, bundle.id);
  await call('offlineSales.previewSale', sale);
  const { id } = await call('offlineSales.recordSale', sale);
  await call('offlineSales.listSales');
  await call('offlineSales.giveSeats', { id, people: [{ email: freshEmail() }] });
  const [{ code }] = (await call('offlineSales.getSale', { id })).seats;
  await call('entitlements.redeemCode', { code });
  await call('entitlements.listHoldings');
  await call('offlineSales.freeSeat', { id, number: 1, reason });
  await call('offlineSales.cancelSale', { id, reason });
}
