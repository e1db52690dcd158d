export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const sumOf = <Item>(items: readonly Item[], amountOf: (item: Item) => number) =>
  sum(items.map(amountOf));
