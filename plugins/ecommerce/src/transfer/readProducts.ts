import { readSheet, type Importer } from '@dashloom/core/transfer';
import type { ProductFields } from '../api/catalogue';
import { completeProduct } from '../api/completeProduct';
import type { Options } from '../api/generated';
import { Money } from '../api/Money';
import { groupRows } from './groupRows';
import { joinFamily } from './joinFamily';
import { productColumns } from './productColumns';
import { readRow } from './readRow';

const readProducts: Importer<ProductFields, Options> = (file, context) => {
  const money = new Money(context.options.currency);
  const reading = readSheet(file, context, productColumns, (row) => readRow(row, money));
  const { families, skipped: strays } = groupRows(reading.records);
  const joined = families.map((family) => ({ at: family.head.at, ...joinFamily(family) }));
  return {
    ...reading,
    records: joined.map(({ at, product }) => ({ at, record: completeProduct(product, money) })),
    skipped: [...reading.skipped, ...strays, ...joined.flatMap(({ skipped }) => skipped)],
  };
};

export default readProducts;
