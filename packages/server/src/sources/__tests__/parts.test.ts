import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readAddress } from '../sql/mysql/connect';
import { openDialect } from '../sql/openDialect';
import { fromId, toId } from '../sql/recordIds';
import { SqlSources } from '../SqlSources';

describe("a record's id", () => {
  it('gives its key back, and is safe in an address', () => {
    const odd = fc.constantFrom('~', '~2C', ',', '/', '%2F', '.', '..', ' ', 'new', '\n', 'é');
    const part = fc.option(
      fc.array(fc.oneof(odd, fc.string()), { maxLength: 3 }).map((parts) => parts.join('')),
    );
    const holds = fc.property(fc.array(part, { minLength: 1, maxLength: 3 }), (parts) => {
      expect(fromId(toId(parts))).toEqual(parts);
      expect(toId(parts)).not.toMatch(/^(new|\.*)$|[/%\n]|^ | $/);
    });
    fc.assert(holds, { seed: 1, numRuns: 500 });
  });
});

describe("a database's address", () => {
  it.each([
    ['mysql://ada:hunter@2/x@db/shop', /percent-encoded/],
    ['mysql://ada:hunter2@db', /mysql:\/\/user/],
    ['mysql://ada:hunter2@db/shop?sslmode=require', /"sslmode" is not one of ssl-mode/],
    ['mysql://ada:hunter2@db/shop?ssl-mode=yes', /must be one of/],
    ['mssql://ada:hunter2@db/shop', /must start with postgres/],
    ['host=db password=hunter2', /must start with postgres/],
  ])('refuses %s, and does not repeat it', async (url, cause) => {
    const { message } = await openDialect(url, 1).catch((error) => error);
    expect(message).toMatch(cause);
    expect(message).not.toContain('hunter');
  });

  it('checks the certificate once it is given an authority', () => {
    expect(readAddress('mysql://ada:p%40ss@db/shop?ssl-ca=ca.pem')).toMatchObject({
      label: 'mysql://ada@db:3306/shop',
      sslMode: 'VERIFY_CA',
      options: { password: 'p@ss' },
    });
  });

  it('is asked for by the name of its variable', async () => {
    const plugin = { id: 'shop', sources: { db: { kind: 'sql', urlFrom: 'SHOP_DATABASE_URL' } } };
    await expect(new SqlSources({}).open(plugin, 'db')).rejects.toMatchObject({
      code: 'sourceUnset',
      message: expect.stringContaining('SHOP_DATABASE_URL'),
    });
  });
});
