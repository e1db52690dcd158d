import { randomInt } from 'node:crypto';
import { freshEmail } from '#test/cloud';
import { offlineSale, sellCourse, YEAR } from '#test/products';
import { post, read } from './academy';

const SALES = '/staff/finance/offline-sales';

/** Good inputs of the operations on products, offline sales and their seats, by title. */
export async function sellingInputs({ cloud, course, admin }) {
  const productId = await sellCourse(cloud);
  const newSale = () => offlineSale(cloud, productId, { seats: 2 });

  async function sale() {
    const { id } = await post(admin, SALES, newSale());
    await cloud.functions.idle();
    return { id };
  }

  return {
    'productsStaff.putProduct': () => ({
      id: `bundle${randomInt(1e9)}`,
      name: `Bundle ${randomInt(1e9)}`,
      price: 100_000,
      courseIds: [course.id, productId],
      validity: YEAR,
      revision: 0,
    }),
    'offlineSales.previewSale': newSale,
    'offlineSales.recordSale': newSale,
    'offlineSales.getSale': sale,
    'offlineSales.giveSeats': async () => ({
      ...(await sale()),
      people: [{ name: 'A', email: freshEmail() }],
    }),
    'offlineSales.freeSeat': async () => ({ ...(await sale()), number: 1 }),
    'offlineSales.cancelSale': sale,
    'entitlements.redeemCode': async () => ({
      caller: await cloud.newUser(),
      code: (await read(admin, `${SALES}/${(await sale()).id}`)).seats[0].code,
    }),
  };
}
